import type { Round } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { netOf, ownBets, sumOf } from '../felt/sums';
import { money, signedMoney, toneOf } from '../shared/money';
import { LoadFailure, Time } from '../shared/page';
import { Pager } from '../shared/pager';
import { useLoaded } from '../shared/use-loaded';
import { words } from '../words';
import type { LiveTable } from './live-table';
import { isStandalone } from './lobby';

const PAGE_LENGTH = 10;

/** Every round that the player has played at this table, a page at a time, each with a link to its replay. */
export function History({ live }: { live: LiveTable }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const [links] = useState(() => new Map<string, string>());
  const cursor = cursors.at(-1);
  const page = useLoaded(() => readPage(live, cursor, links), [cursor, live.story.roundsEnded]);
  // A result is not told before its cards are on the felt.
  const rounds = page.value?.rounds.filter(({ id }) => !live.playback.isYetToEnd(id));
  return (
    <section class="panel stack">
      <h2 id="history" tabIndex={-1}>
        {words.side.history}
      </h2>
      <LoadFailure of={page} />
      {rounds?.length === 0 && <p class="muted small">{words.side.noHistory}</p>}
      {!!rounds?.length && (
        <table class="list" aria-labelledby="history">
          <thead>
            <tr>
              <th>{words.side.replay}</th>
              <th class="number">{words.side.staked}</th>
              <th class="number">{words.side.result}</th>
            </tr>
          </thead>
          <tbody>
            {rounds.map((round) => (
              <Row key={round.id} round={round} link={links.get(round.id)} />
            ))}
          </tbody>
        </table>
      )}
      <Pager of={page} cursors={cursors} onChange={setCursors} />
    </section>
  );
}

function Row({ round, link }: { round: Round; link: string | undefined }) {
  const net = netOf(ownBets(round));
  return (
    <tr>
      <td>
        <a href={link} target={isStandalone() ? undefined : '_blank'}>
          <Time at={round.createdAt} style="clock" />
        </a>
      </td>
      <td class="number">{money(sumOf(ownBets(round), 'staked'), round)}</td>
      <td class={`number ${toneOf(net)}`}>{signedMoney(net, round)}</td>
    </tr>
  );
}

/** A new tab has no token, so each round needs a link of its own. It is made before the click, and kept in `links`. */
async function readPage({ api, table }: LiveTable, cursor: string | undefined, links: Map<string, string>) {
  const { data, nextCursor } = await api.get('/v1/rounds', {
    query: { tableId: table.id, limit: PAGE_LENGTH, cursor },
  });
  const rounds = data.filter((round) => round.finishedAt && round.bets.some((bet) => bet.mine));
  // One at a time, to leave the browser's few connections free for play.
  for (const { id } of rounds) {
    if (links.has(id)) continue;
    const { url } = await api.post('/v1/rounds/{id}/links', { path: { id }, body: {} });
    links.set(id, `replay${new URL(url).hash}`);
  }
  return { rounds, nextCursor };
}
