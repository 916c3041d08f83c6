import { observe, type Presence } from '../core/surveillance/observation';
import { SUMMED } from '../core/surveillance/sums';
import { withFields } from '../core/with-fields';
import type { Sql } from '../platform/database/database';
import { presentAt, readSittings, type ReviewedRound } from './finished-rounds';
import { addRound, newWatch, noTotals, pack, placeIn, type Totals, type Watch } from './stretches';

interface Watched {
  playerId: string;
  tableId: string;
  watch: Watch;
}

/** The rounds that a batch adds to one stretch. */
interface Addition extends Totals {
  playerId: string;
  tableId: string;
  currency: string;
  number: number;
  firstMs: number;
  lastMs: number;
  observations: string;
}

const WATCHES = `
  SELECT k."playerId", k."tableId", (
    SELECT watch FROM player_watches WHERE operator_id = $1 AND player_id = k."playerId" AND table_id = k."tableId"
  ) FROM json_to_recordset($2) AS k ("playerId" text, "tableId" text)`;

const SAVE_WATCHES = `
  INSERT INTO player_watches (operator_id, player_id, table_id, watch)
  SELECT $1, w.* FROM json_to_recordset($2) AS w ("playerId" text, "tableId" text, watch json)
  ON CONFLICT (operator_id, player_id, table_id) DO UPDATE SET watch = excluded.watch`;

const ADD_TO_STRETCHES = `
  INSERT INTO player_stretches AS s
    (operator_id, player_id, table_id, number, currency, first_at, last_at, staked, returned, sums, observations)
  SELECT $1, a.* FROM json_to_recordset($2) AS a ("playerId" text, "tableId" text, number integer, currency text,
    "firstAt" timestamptz, "lastAt" timestamptz, staked bigint, returned bigint, sums float8[], observations text)
  ON CONFLICT (operator_id, player_id, table_id, number) DO UPDATE SET
    last_at = greatest(s.last_at, excluded.last_at),
    staked = s.staked + excluded.staked, returned = s.returned + excluded.returned,
    sums = ARRAY[${SUMMED.map((_, index) => `s.sums[${index + 1}] + excluded.sums[${index + 1}]`).join()}],
    observations = s.observations || excluded.observations`;

/** What some rounds change in what is stored of their players. However the log is cut into batches, the same is stored. */
export class Batch {
  private readonly watched = new Map<string, Watched>();
  private readonly additions = new Map<string, Addition>();

  private constructor(private readonly operatorId: string) {}

  /** The rounds are in the order of the log. */
  static async of(sql: Sql, operatorId: string, rounds: ReviewedRound[]): Promise<Batch> {
    const batch = new Batch(operatorId);
    const sittings = await readSittings(sql, operatorId, rounds);
    const sightings = rounds.flatMap((round) =>
      [...presentAt(round, sittings)].map(([playerId, presence]) => ({ round, playerId, presence })),
    );
    await batch.load(
      sql,
      sightings.map(({ playerId, round }) => ({ playerId, tableId: round.tableId })),
    );
    for (const { round, playerId, presence } of sightings) batch.add(round, playerId, presence);
    return batch;
  }

  async save(tx: Sql): Promise<void> {
    const additions = [...this.additions.values()].map(
      ({ firstMs, lastMs, staked, returned, sums, ...rest }) =>
        withFields(rest, {
          firstAt: new Date(firstMs),
          lastAt: new Date(lastMs),
          staked: String(staked),
          returned: String(returned),
          sums: SUMMED.map((name) => sums[name]),
        }),
    );
    await tx.query(SAVE_WATCHES, [this.operatorId, JSON.stringify([...this.watched.values()])]);
    await tx.query(ADD_TO_STRETCHES, [this.operatorId, JSON.stringify(additions)]);
  }

  private async load(sql: Sql, keys: Omit<Watched, 'watch'>[]): Promise<void> {
    const distinct = new Map(keys.map((key) => [keyOf(key), key]));
    const rows = await sql.query<Omit<Watched, 'watch'> & { watch: Watch | null }>(WATCHES, [
      this.operatorId,
      JSON.stringify([...distinct.values()]),
    ]);
    for (const row of rows) this.watched.set(keyOf(row), { ...row, watch: row.watch ?? newWatch() });
  }

  private add({ tableId, currency, review }: ReviewedRound, playerId: string, presence: Presence): void {
    const { finishedMs, shown } = review;
    const key = keyOf({ playerId, tableId });
    const { watch } = this.watched.get(key)!;
    if (shown && shown.shoeId !== watch.memory.shoe?.id) watch.shoeSinceMs = finishedMs;
    const observation = observe(watch.memory, review, presence);
    if (!observation) return;

    const { number, firstMs } = placeIn(watch, finishedMs);
    let addition = this.additions.get(`${key} ${number}`);
    if (!addition) {
      addition = {
        playerId,
        tableId,
        currency,
        number,
        firstMs,
        lastMs: firstMs,
        observations: '',
        ...noTotals(),
      };
      this.additions.set(`${key} ${number}`, addition);
    }
    addition.lastMs = Math.max(addition.lastMs, finishedMs);
    addition.observations += pack(observation, firstMs);
    addRound(addition, observation);
  }
}

function keyOf({ playerId, tableId }: Omit<Watched, 'watch'>): string {
  return `${playerId} ${tableId}`;
}
