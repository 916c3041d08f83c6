import { DatabaseClient } from '../../src/platform/database/database-client';

/** Background tasks write in their own time. Any commit, even an empty one, leaves a mark. */
const BACKGROUND = [
  'unlogged_records',
  'log_entries',
  'webhooks',
  'webhook_retries',
  'key_uses',
  'operational_events',
  'large_win_watches',
  'heartbeat',
  'commit_marks',
  'rollup_progress',
  'rollup_minutes',
  'table_totals',
  'player_totals',
];
/** So does the review of rounds, which a report on players also brings up to date. */
const REVIEWED = ['review_progress', 'player_watches', 'player_stretches'];
/** A hint is asked for with a GET, and is kept. */
const WRITTEN_BY_A_READ = ['hints'];

/** Tells which tables have been written to, even where a row was given the values that it had. */
export class DatabaseWatch {
  private seen = new Map<string, string>();

  private constructor(
    private readonly client: DatabaseClient,
    private readonly text: string,
  ) {}

  static async open(connectionString: string): Promise<DatabaseWatch> {
    const client = new DatabaseClient({ connectionString });
    await client.connect();
    const { rows } = await client.query<{ name: string }>(
      `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> ALL ($1)`,
      [[...BACKGROUND, ...REVIEWED, ...WRITTEN_BY_A_READ]],
    );
    // xmin is the transaction that wrote a row.
    const stateOf = ({ name }: { name: string }) =>
      `SELECT '${name}' AS name, concat(count(*), ' ', sum(hashint4(xmin::text::int))) AS state FROM "${name}"`;
    return new DatabaseWatch(client, rows.map(stateOf).join(' UNION ALL '));
  }

  /** Since it was last asked. */
  async changed(): Promise<string[]> {
    const { rows } = await this.client.query<{ name: string; state: string }>({
      name: 'watch',
      text: this.text,
    });
    const before = this.seen;
    this.seen = new Map(rows.map(({ name, state }) => [name, state]));
    return rows.filter(({ name, state }) => before.get(name) !== state).map(({ name }) => name);
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
