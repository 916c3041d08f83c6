import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { DatabaseClient } from '../../src/platform/database/database-client';
import { Chance } from '../support/chance';
import { queryOnce } from '../support/postgres';
import { waitFor } from '../support/processes';
import { Caller } from './caller';
import { checkDatabase } from './check-database';
import { checkBooks, checkExport } from './check-evidence';
import type { Cluster } from './cluster';
import { FAULTS, planFaults, type FaultName } from './faults';
import { Findings } from './findings';
import { openFloor, type Floor } from './floor';
import { History } from './history';
import { Player } from './player';
import { JOBS, work } from './staff';

export interface Plan {
  seed: string;
  rounds: number;
  faults: number;
  players: number;
  /** Play ends after this long even if rounds are left. */
  minutes: number;
}

/** Long enough for a shared round in which every decision times out. */
const LAST_DEADLINE_MS = 90_000;

/** Play under faults on a running cluster, and then the checks. */
export class FaultRun {
  readonly history = new History();
  readonly faults: Partial<Record<FaultName, number>> = {};
  private readonly callers: Caller[] = [];
  private streams = 0;

  constructor(
    readonly cluster: Cluster,
    private readonly plan: Plan,
  ) {}

  /** Returns when the rounds are played, the faults are over, and the last deadlines have had their time. */
  async play(onFault: (name: FaultName, number: number) => void = () => {}): Promise<void> {
    const { cluster, history, plan } = this;
    const floor = await openFloor(this.newCaller(), cluster.adminKey, history, plan.players);
    const players = floor.playerIds.map((id, index) => {
      const tables = floor.tables.filter(({ shared }) => shared === (index % 4 === 0));
      return new Player(id, tables, floor, this.newCaller(), this.newChance()).play();
    });
    const staff = JOBS.map((job) => work(job, floor, this.newCaller(), this.newChance()));
    await Promise.all(
      [...players, ...staff, this.injectFaults(floor, onFault)].map((part) =>
        part.catch((error: Error) => {
          history.complaints.push(error.message);
          floor.closing = true;
        }),
      ),
    );
    cluster.assertAlive();
    await Promise.all(this.callers.map((caller) => caller.finish()));
    const allEnded = async () => (await this.count('rounds WHERE finished_at IS NULL')) === 0;
    // A round that is still open after that is for the checks to name.
    await waitFor('the last deadlines', allEnded, LAST_DEADLINE_MS).catch(() => undefined);
  }

  async check() {
    const { cluster, history } = this;
    const findings = new Findings();
    const rounds = await this.count('rounds');
    const [play, records] = await Promise.all([
      this.inTransaction((client) => checkDatabase(client, history, findings)),
      checkExport(cluster, history, rounds, findings),
      checkBooks(cluster, findings),
    ]).finally(() => cluster.assertAlive());
    cluster.readLogs();
    for (const detail of [...history.complaints, ...cluster.complaints])
      findings.all.push({ check: 'conduct', detail });
    const stored = {
      rounds,
      sharedRounds: await this.count(
        `rounds r JOIN tables t ON t.id = r.table_id WHERE t.seating = 'shared'`,
      ),
      voids: await this.count('round_voids WHERE reason IS NOT NULL'),
      timeOuts: play.timeOuts,
      transfers: await this.count('transfers'),
      tableChanges: await this.count('table_versions WHERE version > 1'),
      sessions: await this.count('sessions'),
      ledgerEntries: await this.count('ledger_entries'),
      records,
    };
    return { findings: findings.all, stored };
  }

  /** Whatever `work` changes is rolled back. */
  async inTransaction<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    const client = new DatabaseClient({ connectionString: this.cluster.databaseUrl });
    await client.connect();
    try {
      await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
      return await work(client);
    } finally {
      await client.end();
    }
  }

  /** Faults are spread evenly over the rounds, or over the time if that runs out sooner. */
  private async injectFaults(
    floor: Floor,
    onFault: (name: FaultName, number: number) => void,
  ): Promise<void> {
    const { rounds, faults, minutes } = this.plan;
    const { counts } = this.history;
    const chance = this.newChance();
    const startedAt = performance.now();
    const progress = () =>
      Math.max(counts.rounds / rounds, (performance.now() - startedAt) / (minutes * 60_000));
    const playUntil = async (share: number) => {
      // After every fault the service must come back, so some rounds are waited for in any case.
      const least = counts.rounds + 10;
      while ((progress() < share || counts.rounds < least) && !floor.closing) {
        this.cluster.assertAlive();
        await sleep(20);
      }
    };
    for (const [index, name] of planFaults(faults, chance).entries()) {
      await playUntil((index + 1) / (faults + 1));
      if (floor.closing) return;
      onFault(name, index + 1);
      this.faults[name] = (this.faults[name] ?? 0) + 1;
      await FAULTS[name](this.cluster, chance);
      this.cluster.readLogs();
    }
    await playUntil(1);
    floor.closing = true;
  }

  private async count(rows: string): Promise<number> {
    const [row] = await queryOnce(this.cluster.databaseUrl, `SELECT count(*) FROM ${rows}`);
    return Number(row?.count);
  }

  private newChance(): Chance {
    return new Chance(this.plan.seed, this.streams++);
  }

  private newCaller(): Caller {
    const caller = new Caller(`c${this.callers.length}`, this.cluster, this.history, this.newChance());
    this.callers.push(caller);
    return caller;
  }
}
