import type { Output, Pitboss, Rules } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { Failure } from '../shared/page';
import { useLoaded } from '../shared/use-loaded';

type Chart = Output<'post', '/v1/odds'>['strategy'];

/** Working out new odds takes the service a while, so it is asked only once the admin pauses. */
const PAUSE_MS = 250;
const LETTERS: Record<string, string> = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };
const PARTS = { hard: 'Hard', soft: 'Soft', pairs: 'Pair' } as const;

export function OddsPanel({ api, rules, saved }: { api: Pitboss; rules: Rules; saved: Rules | undefined }) {
  const [asked, setAsked] = useState(rules);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(rules), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [rules]);
  const oddsOf = (rules: Rules) => api.post('/v1/odds', { body: { rules } });
  const { value: odds, error, loading } = useLoaded(() => oddsOf(asked), [asked]);
  const before = useLoaded(async () => saved && oddsOf(saved), [saved]).value;
  const shift = odds && before ? odds.houseEdgePercent - before.houseEdgePercent : 0;
  return (
    <section class="panel stack odds" aria-labelledby="edge" aria-busy={loading || asked !== rules}>
      <h2 id="edge">House edge, with the best play</h2>
      <Failure error={error} />
      <p class="edge" aria-live="polite">
        {!error && (
          <b class={odds && odds.houseEdgePercent < 0 ? 'bad' : undefined}>
            {odds ? percent(odds.houseEdgePercent) : '…'}
          </b>
        )}
        <span class="muted">
          {odds && `Returns ${percent(odds.rtpPercent)}. `}
          {Math.abs(shift) >= 0.0005 &&
            `${Math.abs(shift).toFixed(3)} points ${shift > 0 ? 'more' : 'less'} than as saved.`}
        </span>
      </p>
      {odds && odds.houseEdgePercent < 0 && <p class="notice bad">These rules favour the player.</p>}
      {odds && <StrategyChart chart={odds.strategy} before={before?.strategy} />}
    </section>
  );
}

const percent = (value: number) => `${value.toFixed(3).replace('-', '−')}%`;

function StrategyChart({ chart, before }: { chart: Chart; before: Chart | undefined }) {
  const part = (name: keyof typeof PARTS) => (
    <table key={name} class={`chart ${name}`} aria-label={`${PARTS[name]} hands against the dealer's upcard`}>
      <thead>
        <tr>
          <th>{PARTS[name]}</th>
          {chart.upcards.map((upcard) => (
            <th key={upcard} scope="col">
              {upcard}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart[name].map(({ hand, plays }, row) => (
          <tr key={hand}>
            <th scope="row">{hand}</th>
            {plays.map(({ action, otherwise }, column) => {
              const was = before?.[name][row]?.plays[column]?.action ?? action;
              const words = `${action}${action === otherwise ? '' : `, else ${otherwise}`}${was === action ? '' : ` (was ${was})`}`;
              return (
                <td
                  key={column}
                  class={`${action} ${was === action ? '' : 'moved'}`}
                  title={words}
                  aria-label={words}
                >
                  {LETTERS[action]}
                  {['double', 'surrender'].includes(action) &&
                    otherwise !== 'hit' &&
                    LETTERS[otherwise]?.toLowerCase()}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      <div class="charts">
        {part('hard')}
        <div>{[part('soft'), part('pairs')]}</div>
      </div>
      <p class="muted small">
        H hit, S stand, D double, P split, R surrender. Where D or R is not allowed, play the small letter, or
        else hit. An outline marks a play that your changes have moved.
      </p>
    </>
  );
}
