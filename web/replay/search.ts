import { isProblem, type Input, type Pitboss, type Player, type Round } from 'pitboss/client';
import { instantOf } from '../shared/times';

type Query = NonNullable<Input<'get', '/v1/rounds'>['query']>;

export interface Search {
  text?: string;
  /** Local times, as the form gives them. */
  from?: string;
  to?: string;
}

export interface Found {
  rounds: Round[];
  nextCursor: string | null;
  /** Whose rounds these are, if a player or a session was searched for. */
  player?: Player;
  /** The round that was searched for by its id. */
  roundId?: string;
  tableNames: Map<string, string>;
  /** Of those who have no display name. */
  externalIds: Map<string, string>;
}

interface Subject {
  filter?: Query;
  player?: Player;
  round?: Round;
}

const PAGE_LENGTH = 8;

export async function findRounds(api: Pitboss, search: Search, cursor: string | undefined): Promise<Found> {
  if (search.from && search.to && search.from > search.to)
    throw new Error('The period ends before it begins. Swap the two times.');
  const { filter, player, round } = search.text ? await subjectOf(api, search.text) : ({} as Subject);
  const query = {
    ...filter,
    from: instantOf(search.from),
    to: instantOf(search.to),
    cursor,
    limit: PAGE_LENGTH,
  };
  const { data: rounds, nextCursor } = round
    ? { data: [round], nextCursor: null }
    : await api.get('/v1/rounds', { query });

  const nameless = rounds.map(loneBettorOf).flatMap((bet) => (bet?.displayName ? [] : (bet?.playerId ?? [])));
  const [tableNames, externalIds] = await Promise.all([
    lookUp(
      rounds.map(({ tableId }) => tableId),
      async (id) => (await api.get('/v1/tables/{id}', { path: { id } })).name,
    ),
    lookUp(player ? [] : nameless, async (id) => (await playerOf(api, id)).externalId),
  ]);
  return { rounds, nextCursor, player, roundId: round?.id, tableNames, externalIds };
}

/** A bet of the round's only player, if it has just one. */
export function loneBettorOf({ bets }: Round): Round['bets'][number] | undefined {
  return bets.every(({ playerId }) => playerId === bets[0]?.playerId) ? bets[0] : undefined;
}

/** An external id is any text, so one that only looks like an id of Pitboss's is looked up as both. */
async function subjectOf(api: Pitboss, text: string): Promise<Subject> {
  const subject = await subjectById(api, text).catch((error: unknown) => {
    if (!isProblem(error, 'not_found')) throw error;
  });
  if (subject) return subject;
  const [player] = (await api.get('/v1/players', { query: { externalId: text } })).data;
  if (!player) throw new Error(`No round, player, session or table has the id ${text}.`);
  return { filter: { playerId: player.id }, player };
}

async function subjectById(api: Pitboss, id: string): Promise<Subject | undefined> {
  const path = { id };
  switch (/^([a-z]{3})_\w{1,60}$/.exec(id)?.[1]) {
    case 'rnd':
      return { round: await api.get('/v1/rounds/{id}', { path }) };
    case 'tbl':
      return { filter: { tableId: (await api.get('/v1/tables/{id}', { path })).id } };
    case 'ply':
      return { filter: { playerId: id }, player: await playerOf(api, id) };
    case 'ses': {
      const { playerId } = await api.get('/v1/sessions/{id}', { path });
      return { filter: { sessionId: id }, player: await playerOf(api, playerId) };
    }
    default:
      return undefined;
  }
}

function playerOf(api: Pitboss, id: string): Promise<Player> {
  return api.get('/v1/players/{id}', { path: { id } });
}

async function lookUp(ids: string[], read: (id: string) => Promise<string>): Promise<Map<string, string>> {
  return new Map(await Promise.all([...new Set(ids)].map(async (id) => [id, await read(id)] as const)));
}
