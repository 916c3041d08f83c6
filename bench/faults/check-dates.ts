import type { ClientBase } from 'pg';
import type { Findings } from './findings';
import type { History, Span } from './history';
import { rowsOf, type StoredPlay } from './stored-play';

/** Well above the tables' timers and what a busy machine adds, and well below the least step of a clock. */
const TOLERANCE_MS = 10_000;

/** Moves that go back in time, or out of the run. Nobody was answered for those that a deadline made. */
const STRAY_MOVES = `
  SELECT game_id AS "gameId", version, at FROM (
    SELECT game_id, version, at, lag(at) OVER (PARTITION BY game_id ORDER BY version) AS before FROM moves
  ) AS m
  WHERE at < before - interval '${TOLERANCE_MS} ms' OR at NOT BETWEEN $1 AND $2`;

const isWithin = (at: number, { sentAt, answeredAt }: Span) =>
  at >= sentAt - TOLERANCE_MS && at <= answeredAt + TOLERANCE_MS;

/** Holds the stored dates against this machine's clock. */
export async function checkDates(
  client: ClientBase,
  play: StoredPlay,
  history: History,
  findings: Findings,
): Promise<void> {
  const expectDate = (what: string, at: number | undefined, span: Span | undefined) =>
    findings.expect(
      'dates',
      at === undefined || !span || isWithin(at, span),
      () => `${what} is dated ${Math.round((Number(at) - Number(span?.sentAt)) / 1000)} s after its request.`,
    );
  for (const [place, span] of history.moves)
    expectDate(`The move at ${place}`, play.moves.get(place)?.at, span);
  const transfers = rowsOf<{ reference: string; at: Date }>(
    client,
    'SELECT reference, created_at AS at FROM transfers',
  );
  for await (const { reference, at } of transfers)
    expectDate(`Transfer ${reference}`, at.getTime(), history.transfers.get(reference));

  const run = [new Date(history.startedAt - TOLERANCE_MS), new Date(Date.now() + TOLERANCE_MS)];
  const { rows } = await client.query<{ gameId: string; version: string; at: Date }>(STRAY_MOVES, run);
  for (const { gameId, version, at } of rows)
    findings.add('dates', `Move ${version} of ${gameId} is out of its time, at ${at.toISOString()}.`);
}
