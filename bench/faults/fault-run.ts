import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { DatabaseClient } from '../../src/platform/database/database-client';
import { Chance } from '../support/chance';
import { queryOnce } from '../support/postgres';
import { waitFor, within } from '../support/processes';
import { Caller } from './caller';
import { checkDatabase } from './check-database';
import { checkBooks, checkExport } from './check-evidence';
import type { Schedule } from './fault';
import { Findings } from './findings';
import { openFloor, type Floor } from './floor';
import { History } from './history';
import { Player } from './player';
import type { Site } from './site';
import { JOBS, work } from './staff';
import { checkNothingPending, checkOperator } from './wallet/check-operator';
import type { Operator } from './wallet/operator';
import { readSignedPlay } from './wallet/signed-play';

export interface Plan {
  seed: string;
  rounds: number;
  players: number;
  /** Play ends after this long even if rounds are left. */
  minutes: number;
}

/** Long enough for a shared round in which every decision times out. */
const LAST_DEADLINE_MS = 90_000;
const LAST_MESSAGE_MS = 60_000;

/** Play under faults on a running site, and then the checks. */
export class FaultRun<Where extends Site> {
  readonly history: History;
  readonly faults: Record<string, number> = {};
  private readonly callers: Caller[] = [];
  private streams = 0;

  constructor(
    readonly site: Where,
    readonly plan: Plan,
    private readonly schedule: Schedule<Where>,
    /** With one, the tables stake from its wallet. */
    private readonly operator?: Operator,
  ) {
    this.history = new History(operator ? 'operator' : 'pitboss');
  }

  /** Returns when the rounds are played, the faults are over, and the last deadlines have had their time. */
  async play(report: (news: string) => void = () => {}): Promise<void> {
    const { site, history, plan, operator } = this;
    const floor = await openFloor(this.newCaller(), site, history, plan.players, operator);
    const players = floor.playerIds.map((id, index) => {
      const tables = floor.tables.filter(({ shared }) => shared === (index % 4 === 0));
      return new Player(id, tables, floor, this.newCaller(), this.newChance());
    });
    const staff = JOBS.map((job) => work(job, floor, this.newCaller(), this.newChance()));
    const fail = (error: Error) => {
      report(error.message);
      history.complain(error.message);
      floor.closing = true;
    };
    try {
      const parts = [...players.map((player) => player.play()), ...staff, this.injectFaults(floor, report)];
      await Promise.all(parts.map((part) => part.catch(fail)));
      site.assertAlive();
      // A round that is still open after these waits, or a stream that is behind, is for the checks to name.
      const allEnded = async () => (await this.count('rounds WHERE finished_at IS NULL')) === 0;
      if (await waitFor('the last deadlines', allEnded, LAST_DEADLINE_MS).catch(() => false))
        await within(LAST_MESSAGE_MS, Promise.all(players.map((player) => player.goHome().catch(fail))));
      await Promise.all(this.callers.map((caller) => caller.finish()));
      await operator?.awaitLastCalls(site, await this.count('rounds'));
    } finally {
      for (const player of players) player.stopFollowing();
    }
  }

  /** The first thing that is known to be wrong before the checks have run. */
  firstComplaint(): string | undefined {
    return (
      this.history.findings.all[0]?.detail ?? this.site.complaints[0] ?? this.operator?.wallet.violations[0]
    );
  }

  async check() {
    const { site, history, operator } = this;
    const findings = new Findings();
    const rounds = await this.count('rounds');
    const checkWallet =
      operator &&
      (async (exportFile: string) => {
        checkOperator(operator, await readSignedPlay(exportFile), findings);
        await this.inTransaction((client) => checkNothingPending(client, findings));
      });
    const [play, records] = await Promise.all([
      this.inTransaction((client) => checkDatabase(client, history, findings)),
      checkExport(site, history, rounds, findings, checkWallet),
      checkBooks(site, findings),
    ]).finally(() => site.assertAlive());
    site.readLogs();
    for (const detail of site.complaints) findings.add('conduct', detail);
    const doubtful = [...history.fates].filter(([, fate]) => fate === 'doubtful');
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
      cards: play.cards.count,
      records,
    };
    const lostInRewinds = doubtful.filter(([mark]) => !play.marks.has(mark)).length;
    return { findings: [...history.findings.all, ...findings.all], stored, lostInRewinds };
  }

  /** Whatever `work` changes is rolled back. */
  async inTransaction<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    const client = new DatabaseClient({ connectionString: this.site.databaseUrl });
    await client.connect();
    try {
      await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
      return await work(client);
    } finally {
      await client.end();
    }
  }

  /** Faults are spread evenly over the rounds, or over the time if that runs out sooner. */
  private async injectFaults(floor: Floor, report: (news: string) => void): Promise<void> {
    const { site, history, schedule } = this;
    const { rounds, minutes } = this.plan;
    const { counts } = history;
    const chance = this.newChance();
    const startedAt = performance.now();
    const progress = () =>
      Math.max(counts.rounds / Math.max(rounds, 1), (performance.now() - startedAt) / (minutes * 60_000));
    this.operator?.callFaults.spreadOver(() => (floor.closing ? null : progress()));
    const playUntil = async (share: number) => {
      // After every fault the service must come back, so some rounds are waited for in any case.
      const least = counts.rounds + 10;
      while ((progress() < share || counts.rounds < least) && !floor.closing) {
        site.assertAlive();
        await sleep(20);
      }
    };
    for (const [index, [name, fault]] of schedule.entries()) {
      await playUntil((index + 1) / (schedule.length + 1));
      if (floor.closing) return;
      report(`fault ${index + 1}, ${name}`);
      this.faults[name] = (this.faults[name] ?? 0) + 1;
      await fault({ site, history, chance, report });
      site.readLogs();
    }
    await playUntil(1);
    floor.closing = true;
  }

  private async count(rows: string): Promise<number> {
    const [row] = await queryOnce(this.site.databaseUrl, `SELECT count(*) FROM ${rows}`);
    return Number(row?.count);
  }

  private newChance(): Chance {
    return new Chance(this.plan.seed, this.streams++);
  }

  private newCaller(): Caller {
    const caller = new Caller(`c${this.callers.length}`, this.site, this.history, this.newChance());
    this.callers.push(caller);
    return caller;
  }
}
