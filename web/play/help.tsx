import { version } from '../../package.json';
import { PayTable } from '../felt/pay-table';
import { percent } from '../shared/money';
import { LoadFailure } from '../shared/page';
import { useLoaded } from '../shared/use-loaded';
import { words } from '../words';
import type { LiveTable } from './live-table';
import { OperatorLinks } from './operator-links';
import { newSentences, ruleSheet } from './rule-sheet';
import type { Slip } from './slip';

/** All that a player may want to know before a bet. What has changed since they agreed to play comes first. */
export function Help({ live }: { live: LiveTable }) {
  const { help } = words;
  const { api, table } = live;
  const odds = useLoaded(() => api.get('/v1/tables/{id}/odds', { path: { id: table.id } }), [table.version]);
  const changes = newSentences(live.agreed, table);
  const returnOf = (kind: string) => {
    const edge = odds.value?.sideBets.find((side) => side.kind === kind)?.houseEdgePercent;
    if (edge === undefined || odds.loading) return null;
    return `${help.returnTitle}: ${help.returnIs(percent(100 - edge), percent(edge))}`;
  };
  return (
    <>
      {changes.length > 0 && (
        <section class="notice">
          <h3>{help.isNew}</h3>
          <p>{[...changes, help.oldRound].join(' ')}</p>
        </section>
      )}
      {ruleSheet(table).map(([section, sentences]) => (
        <section key={section}>
          <h3>{help.sections[section]}</h3>
          <p>{sentences.join(' ')}</p>
          {section === 'sideBets' &&
            table.sideBets.map((offer) => (
              <PayTable key={offer.kind} offer={offer} currency={table}>
                {returnOf(offer.kind)}
              </PayTable>
            ))}
        </section>
      ))}
      <section>
        <h3>{help.returnTitle}</h3>
        {odds.loading && <p class="muted">{help.calculating}</p>}
        <LoadFailure of={odds} />
        {odds.value && !odds.loading && (
          <p>
            <b>{help.returnIs(percent(odds.value.rtpPercent), percent(odds.value.houseEdgePercent))}</b>{' '}
            {help.returnBasis}
          </p>
        )}
      </section>
      <OperatorLinks table={table} />
      <p class="muted small">
        {help.version(version, table.version)} {help.translation}
      </p>
    </>
  );
}

/** The pay tables that the next bet gets, with the chosen spot's first. An open round may have older ones than the table. */
export function PayTables({ live, slip: { stakes } }: { live: LiveTable; slip: Slip }) {
  const spots = new Set([stakes.spot, ...stakes.spots]);
  return (
    <>
      {[...spots].map(
        ({ offer }) => offer && <PayTable key={offer.kind} offer={offer} currency={live.table} />,
      )}
      <p class="muted small">{words.sideBets.onlyBest}</p>
    </>
  );
}
