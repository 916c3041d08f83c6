import type { Pitboss, Round } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { netOf, sumOf } from '../felt/sums';
import { money, signedMoney, toneOf } from '../shared/money';
import { Field, LoadFailure, submitted, Time } from '../shared/page';
import { Pager } from '../shared/pager';
import { TIME_INPUT } from '../shared/times';
import { useLoaded } from '../shared/use-loaded';
import { placesOf } from './bettors';
import { findRounds, loneBettorOf, type Found, type Search } from './search';

interface Props {
  api: Pitboss;
  selected: string | null;
  /** The round that is already selected was asked for. */
  onAgain: () => void;
}

export function Finder({ api, selected, onAgain }: Props) {
  const [search, setSearch] = useState<Search>({});
  const [cursors, setCursors] = useState<string[]>([]);
  const loaded = useLoaded(() => findRounds(api, search, cursors.at(-1)), [api, search, cursors]);
  // The last search's rounds must not pass for this one's.
  const found = loaded.loading ? undefined : loaded.value;
  useEffect(() => {
    if (!found?.roundId) return;
    if (found.roundId === selected) onAgain();
    else location.hash = `round=${found.roundId}`;
  }, [found]);

  const find = submitted((fields) => {
    setCursors([]);
    setSearch(fields);
  });
  return (
    <>
      <form class="stack finder" onSubmit={find}>
        <Field label="Round, player, session or table">
          {(id) => <input id={id} name="text" placeholder="An id, or an external id" />}
        </Field>
        <Field label="From">{(id) => <input id={id} name="from" {...TIME_INPUT} />}</Field>
        <Field label="Before">{(id) => <input id={id} name="to" {...TIME_INPUT} />}</Field>
        <button>Find</button>
      </form>
      <LoadFailure of={loaded} labels={{ externalId: 'The id', from: 'From', to: 'Before' }} />
      {loaded.loading && <p class="muted">Searching…</p>}
      {found?.player && (
        <p class="small sought">
          The bets of <bdi>{found.player.displayName}</bdi> <bdi class="muted">{found.player.externalId}</bdi>
        </p>
      )}
      {found?.rounds.length === 0 && <p class="muted">No round fits.</p>}
      <ul class="choices" aria-label="Rounds">
        {found?.rounds.map((round) => (
          <li key={round.id}>
            <a
              href={`#round=${round.id}${found.player ? `&player=${found.player.id}` : ''}`}
              aria-current={round.id === selected || undefined}
              onClick={() => round.id === selected && onAgain()}
            >
              <Summary round={round} found={found} />
            </a>
          </li>
        ))}
      </ul>
      <Pager of={loaded} cursors={cursors} onChange={setCursors} />
    </>
  );
}

/** The money is the player's who was searched for, or else the whole table's. */
function Summary({ round, found }: { round: Round; found: Found }) {
  const { player, tableNames } = found;
  const bets = round.bets.filter(({ playerId }) => !player || playerId === player.id);
  const net = netOf(bets);
  return (
    <>
      <span class="row apart">
        <Time at={round.createdAt} />{' '}
        {round.status === 'settled' ? (
          <b class={toneOf(net)}>{signedMoney(net, round)}</b>
        ) : (
          <span class="tag">{round.status}</span>
        )}
      </span>{' '}
      <bdi class="muted small">{tableNames.get(round.tableId)}</bdi>{' '}
      <span class="muted small">
        {money(sumOf(bets, 'staked'), round)} {round.currency} staked ·{' '}
        <bdi>{player ? placesOf(bets) : whoPlayed(round, found)}</bdi>
      </span>
    </>
  );
}

function whoPlayed(round: Round, { externalIds }: Found): string | undefined {
  const lone = loneBettorOf(round);
  if (lone) return lone.displayName ?? externalIds.get(lone.playerId ?? '');
  const count = new Set(round.bets.map(({ playerId }) => playerId)).size;
  return count === 0 ? 'bets taken back' : `${count} players`;
}
