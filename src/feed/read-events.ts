import type { LogRecord } from '../core/fairness/records';
import type { PackedEvents } from '../core/formats/packing';
import { readRound, Unsupported } from '../core/formats/versions';
import { time } from '../core/shapes';
import { MOVES_OF_ROUND, unpackRound } from '../games/store/round-log';
import type { Sql } from '../platform/database/database';
import type { PlayerStatus } from '../players/player.entity';
import { cursorOf } from './cursors';
import { TOLD_AS, type FeedData, type FeedEvent, type FeedType, type RecordBehind } from './feed-events';
import { recordIn, type Entry } from './log-search';

/** An entry as its event, or why it has none: it is damaged, or needs a later version. */
export type Reading = { index: number; id: string } & (
  { event: FeedEvent } | { event: null; error: unknown }
);

interface StoredRound {
  id: string;
  moves: PackedEvents[] | null;
  /** By the bet's id: its player's id and external id. */
  bettors: Record<string, [string, string]> | null;
}

/** What records do not hold. It is read each time, so an external id that was erased is never told again. */
interface Related {
  round(id: string): StoredRound;
  player(id: string): { externalId: string; status: PlayerStatus };
  transfer(id: string): { reference: string };
  adjustment(id: string): { reference: string };
}

/** The sums come from the round's own log, since a round that the operator funds has no ledger entries. */
const ROUNDS = `
  SELECT r.id, ${MOVES_OF_ROUND} AS moves, (
    SELECT json_object_agg(b.id, json_build_array(b.player_id,
      (SELECT external_id FROM players WHERE id = b.player_id AND operator_id = $1)))
    FROM bets b WHERE b.round_id = r.id AND b.operator_id = $1
  ) AS bettors
  FROM ${rowsById('rounds')}`;
const PLAYERS = `SELECT r.id, r.external_id AS "externalId", r.status FROM ${rowsById('players')}`;
const TRANSFERS = `SELECT r.id, r.reference FROM ${rowsById('transfers')}`;
const ADJUSTMENTS = 'SELECT id, reference FROM adjustments WHERE operator_id = $1 AND id = ANY ($2)';

/** The limit makes each row a lookup by its id, whatever the planner believes of the operator. */
function rowsById(table: string): string {
  return `unnest($2::text[]) AS wanted (id), LATERAL (SELECT * FROM ${table} WHERE id = wanted.id LIMIT 1) r WHERE r.operator_id = $1`;
}

const DATA: { [Type in FeedType]: (record: RecordBehind<Type>, related: Related) => FeedData<Type> } = {
  'round.finished': ({ roundId, tableId, currency, funding = 'pitboss' }, related) => {
    const { moves, bettors } = related.round(roundId);
    const round = readRound(unpackRound(moves));
    const { status } = round;
    if (status !== 'settled' && status !== 'void') throw new Error(`The log of ${roundId} has no end.`);
    const bets = round.bets.map(({ id: betId, sessionId, staked, returned }) => {
      const [playerId, externalId] = bettors?.[betId] ?? missing(betId);
      return { betId, playerId, externalId, sessionId, staked, returned };
    });
    return { roundId, tableId, currency, funding, status, bets };
  },
  'transfer.created': (
    { transferId, playerId, kind: type, currency, amount, balanceAfter: balance },
    related,
  ) => {
    const { externalId } = related.player(playerId);
    const { reference } = related.transfer(transferId);
    return { transferId, playerId, externalId, type, currency, amount, reference, balance };
  },
  'session.opened': ({ sessionId, playerId, tableId }, related) => {
    return { sessionId, playerId, externalId: related.player(playerId).externalId, tableId };
  },
  'table.changed': ({ tableId, tableVersion: version, status, currency, minBet, maxBet }) => {
    return { tableId, version, status, currency, minBet, maxBet };
  },
  'player.changed': (record, related) => {
    const { externalId, status } = related.player(record.playerId);
    const then = record.type === 'player_changed' ? record.status : status;
    return { playerId: record.playerId, externalId, cause: record.type, status: then };
  },
  'adjustment.created': (
    { adjustmentId, playerId, currency, amount, roundId, balanceAfter: balance },
    related,
  ) => {
    const { externalId } = related.player(playerId);
    const { reference } = related.adjustment(adjustmentId);
    return { adjustmentId, playerId, externalId, currency, amount, reference, roundId, balance };
  },
};

/** The events of some entries, in their order, with at most four queries. One that fails spoils no other. */
export async function readEvents(
  sql: Sql,
  operatorId: string,
  entries: readonly Entry[],
): Promise<Reading[]> {
  const records = entries.map(({ body }) => recordIn(body));
  const subjects = (type: string) =>
    entries.filter((entry) => entry.type === type).map((entry) => entry.subjectId);
  const playerIds = records.flatMap((record) => ('playerId' in record ? [record.playerId] : []));
  const finder = async <Row>(statement: string, ids: unknown[]) => {
    const wanted = [...new Set(ids)].filter((id) => typeof id === 'string');
    const rows =
      wanted.length > 0 ? await sql.query<Row & { id: string }>(statement, [operatorId, wanted]) : [];
    const byId = new Map(rows.map((row) => [row.id, row]));
    return (id: string): Row => byId.get(id) ?? missing(id);
  };
  const related: Related = {
    round: await finder(ROUNDS, subjects('round_finished')),
    player: await finder(PLAYERS, playerIds),
    transfer: await finder(TRANSFERS, subjects('transfer')),
    adjustment: await finder(ADJUSTMENTS, subjects('adjustment')),
  };
  return entries.map((entry, place) => {
    const { index } = entry;
    const id = cursorOf(index + 1, entry.hash);
    try {
      return { index, id, event: { id, ...eventOf(entry, records[place] ?? {}, related) } };
    } catch (error) {
      return { index, id, event: null, error };
    }
  });
}

function eventOf(entry: Entry, record: Partial<LogRecord>, related: Related): Omit<FeedEvent, 'id'> {
  const type = TOLD_AS[entry.type];
  if (!type) throw new Unsupported(`A record of the type ${entry.type} needs a later version of pitboss.`);
  if (record.type !== entry.type || !time.fits(record.at, 1)) throw new Error('The record is damaged.');
  return { type, at: record.at, data: DATA[type](record as never, related) };
}

function missing(id: string): never {
  throw new Error(`The row of ${id} is missing.`);
}
