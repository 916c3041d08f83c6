import type { Input, Pitboss } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { money } from '../shared/money';
import { Failure, Field, submitted, Time } from '../shared/page';
import { Pager } from '../shared/pager';
import { useLoaded } from '../shared/use-loaded';

type Query = NonNullable<Input<'get', '/v1/rounds'>['query']>;

const PAGE_LENGTH = 8;
const FILTERS: Record<string, keyof Query> = { ply_: 'playerId', ses_: 'sessionId', tbl_: 'tableId' };

async function filterFor(api: Pitboss, text: string): Promise<Query> {
  const filter = FILTERS[text.slice(0, 4)];
  if (filter || !text) return filter ? { [filter]: text } : {};
  const [player] = (await api.get('/v1/players', { query: { externalId: text } })).data;
  if (!player) throw new Error(`No player has the external id ${text}.`);
  return { playerId: player.id };
}

export function Finder({ api, selected }: { api: Pitboss; selected: string | null }) {
  const [search, setSearch] = useState<Record<string, string>>({});
  const [cursors, setCursors] = useState<string[]>([]);
  const { value: page, error } = useLoaded(async () => {
    const instant = (local?: string) => (local ? new Date(local).toISOString() : undefined);
    const query = {
      from: instant(search.from),
      to: instant(search.to),
      cursor: cursors.at(-1),
      limit: PAGE_LENGTH,
    };
    return api.get('/v1/rounds', { query: { ...query, ...(await filterFor(api, search.text ?? '')) } });
  }, [api, search, cursors]);

  const find = submitted((fields) => {
    if (fields.text?.startsWith('rnd_'))
      return (location.hash = new URLSearchParams({ round: fields.text }).toString());
    setCursors([]);
    setSearch(fields);
  });
  return (
    <>
      <form class="stack finder" onSubmit={find}>
        <Field label="Round, player, session or table">
          {(id) => <input id={id} name="text" placeholder="An id, or an external id" />}
        </Field>
        <Field label="From">{(id) => <input id={id} name="from" type="datetime-local" />}</Field>
        <Field label="Before">{(id) => <input id={id} name="to" type="datetime-local" />}</Field>
        <button>Find</button>
      </form>
      <Failure error={error} />
      {page?.data.length === 0 && <p class="muted">No round fits.</p>}
      <ul class="choices" aria-label="Rounds">
        {page?.data.map((round) => {
          const staked = round.bets.reduce((sum, bet) => sum + bet.staked, 0);
          const names = new Set(round.bets.map((bet) => bet.displayName ?? bet.playerId));
          return (
            <li key={round.id}>
              <a href={`#round=${round.id}`} aria-current={round.id === selected || undefined}>
                <Time at={round.createdAt} />{' '}
                {round.status !== 'settled' && <span class="tag">{round.status}</span>}
                <span class="muted small">
                  {money(staked, round)} {round.currency} · <bdi>{[...names].join(', ')}</bdi>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      <Pager cursors={cursors} next={page?.nextCursor} onChange={setCursors} />
    </>
  );
}
