import { setTimeout as sleep } from 'node:timers/promises';
import { types } from 'pg';
import { LATEST_VERSION } from '../../src/core/formats/versions';
import { DatabaseClient } from '../../src/platform/database/database-client';
import { rollUp } from '../../src/rollups/roll-up';
import { asAdmin, BET, nextAction, variablesFor } from '../support/floor';
import { Instance } from '../support/instance';
import { madeUpRounds } from '../support/made-up-rounds';

const TIME_ZONE = 'Asia/Kathmandu';
export const MONTH = { from: '2025-03-01', to: '2025-04-01', startsAt: '2025-03-01T00:00+05:45', days: 31 };
export const [TABLES, PLAYERS, RECENT_ROUNDS] = [10, 200, 100];
const ROUNDS_PER_BATCH = 5000;
const PLAYERS_AT_ONCE = 6;
const LONGEST_WAIT_SECONDS = 3600;

/** Rounds $1 to $2 of $3, evenly over the month. A player sits for a quarter of an hour, always at the same table. */
const ADD_ROUNDS = madeUpRounds(`
  SELECT ($4::text[])[1 + player % ${TABLES}] AS table_id, ($5::text[])[1 + player] AS player_id,
    timestamptz '${MONTH.startsAt}' + quarters * interval '15 minutes' AS at, bet AS staked, 2 * bet * (n % 2) AS returned
  FROM generate_series($1::integer, $2) AS n,
    LATERAL (SELECT (n - 1)::float8 / $3 * ${96 * MONTH.days} AS quarters, 100 * (1 + n % 97) AS bet) AS round,
    LATERAL (SELECT abs(hashint4(floor(quarters)::integer * ${PLAYERS_AT_ONCE} + n % ${PLAYERS_AT_ONCE}) % ${PLAYERS}) AS player) AS seat`);

/** The lock that an instance takes for a step of the roll-up. */
const HOLD_ROLLUP = `SELECT id, pg_advisory_lock(hashtextextended('pitboss rollup ' || id, 0)) FROM operators`;
const SIZE = `SELECT sum(pg_total_relation_size(name))::bigint AS bytes
  FROM unnest('{rollup_minutes, table_totals, player_totals}'::regclass[]) AS name`;

/** An instance whose database holds one month of made-up rounds. They are not rolled up yet, as after an upgrade. */
export class History {
  private readonly tableIds: string[] = [];
  private readonly playerIds: string[] = [];
  private readonly holder: DatabaseClient;
  private operatorId = '';

  private constructor(
    readonly instance: Instance,
    databaseUrl: string,
    readonly rounds: number,
  ) {
    this.holder = new DatabaseClient({ connectionString: databaseUrl });
    this.holder.setTypeParser(types.builtins.INT8, Number);
  }

  static async start(databaseUrl: string, rounds: number): Promise<History> {
    return new History(await Instance.start(variablesFor(databaseUrl)), databaseUrl, rounds);
  }

  async load(): Promise<void> {
    const { tableIds, playerIds, rounds } = this;
    await asAdmin(this.instance.url, '/v1/operator', { timeZone: TIME_ZONE }, { method: 'PATCH' });
    const table = { name: 'Benchmark', currency: 'USD', minBet: BET, maxBet: BET };
    while (tableIds.length < TABLES) tableIds.push((await this.create('/v1/tables', table)).id);
    while (playerIds.length < PLAYERS)
      playerIds.push((await this.create('/v1/players', { externalId: `${playerIds.length}` })).id);
    await this.holder.connect();
    this.operatorId = (await this.query<{ id: string }>(HOLD_ROLLUP))[0]!.id;
    await this.query(`SET pitboss.version = ${LATEST_VERSION}`);
    for (let first = 1; first <= rounds; first += ROUNDS_PER_BATCH) {
      const last = Math.min(rounds, first + ROUNDS_PER_BATCH - 1);
      await this.query(ADD_ROUNDS, [first, last, rounds, tableIds, playerIds]);
    }
    await this.waitForLog();
    await this.query('ANALYZE');
  }

  /** Takes the instance's steps in its place, without their pauses. Returns the size of the sums. */
  async rollUp(): Promise<number> {
    for (let more = true; more;) {
      await this.query('BEGIN');
      more = await rollUp(this, this.operatorId);
      await this.query('COMMIT');
    }
    return (await this.query<{ bytes: number }>(SIZE))[0]!.bytes;
  }

  /** Every player deposits, and some play a real round, so that there is a day to reconcile. */
  async playToday(): Promise<void> {
    for (const [n, playerId] of this.playerIds.entries()) {
      const deposit = { type: 'deposit', currency: 'USD', amount: BET, reference: playerId };
      await this.create(`/v1/players/${playerId}/transfers`, deposit);
      if (n >= RECENT_ROUNDS) continue;
      const { id, token } = await this.create<{ token: string }>('/v1/sessions', {
        playerId,
        tableId: this.tableIds[0],
      });
      type Round = Parameters<typeof nextAction>[0];
      let round = await this.create<Round>(`/v1/sessions/${id}/rounds`, { bets: [{ amount: BET }] }, token);
      for (let action; (action = nextAction(round));)
        round = await this.create<Round>(`/v1/rounds/${round.id}/actions`, action, token);
    }
    await this.waitForLog();
    await this.rollUp();
  }

  async stop(): Promise<void> {
    await this.holder.end();
    await this.instance.stop();
  }

  async query<Row>(statement: string, values?: unknown[]): Promise<Row[]> {
    return (await this.holder.query(statement, values)).rows as Row[];
  }

  private async waitForLog(): Promise<void> {
    for (let seconds = 0; (await this.query('SELECT FROM unlogged_records LIMIT 1')).length > 0; seconds++) {
      if (seconds > LONGEST_WAIT_SECONDS) throw new Error('The log does not catch up.');
      await sleep(1000);
    }
  }

  private create<More = object>(path: string, body: object, key?: string) {
    return asAdmin<More & { id: string }>(this.instance.url, path, body, { key });
  }
}
