import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { NewOperator } from '../../src/keys/operators.service';
import { buildRelease, programIn } from '../support/build-release';
import { asAdmin, seatPlayers, variablesFor, type Seating } from '../support/floor';
import { Instance, PROGRAM } from '../support/instance';
import { Postgres } from '../support/postgres';
import { RoundReceiver } from '../support/round-receiver';
import type { SignedListener } from '../support/signed-listener';
import { TestWallet } from '../support/test-wallet';
import { Player } from './player';
import { cpuSeconds, familyCpuSeconds } from './process-usage';

export const CLIENTS = 32;
/** Version 1, which the targets are set against. */
const RELEASE = '48929053eb3541eac74ccd6b95b986ee4a525739';

/** The same for the service and for the yardstick. Commits are durable; the rest is usual for a small server. */
export const POSTGRES_SETTINGS = {
  synchronous_commit: 'on',
  shared_buffers: '1GB',
  min_wal_size: '2GB',
  max_wal_size: '8GB',
};

export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN
  );
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const progress = (text: string) => console.error(`${new Date().toISOString().slice(11, 19)} ${text}`);

/** A PostgreSQL server with fsync on, and the instances and players of one part of the benchmark. */
export class Rig {
  /** More settings for its instances. */
  readonly variables: Record<string, string> = {};
  private instances: Instance[] = [];
  private players: Player[] = [];
  private listeners: SignedListener[] = [];
  private yardstickUrl: string | null = null;
  private releaseRig: Rig | null = null;

  private constructor(
    readonly postgres: Postgres,
    private readonly nodeOptions: string[],
    private readonly program: string,
  ) {}

  static async start(nodeOptions: string[], program = PROGRAM): Promise<Rig> {
    return new Rig(await Postgres.start({ fsync: true, settings: POSTGRES_SETTINGS }), nodeOptions, program);
  }

  /** The same for the release, built from git. It has a server of its own, so that each side's CPU is its own. */
  async release(): Promise<Rig> {
    return (this.releaseRig ??= await Rig.start([], programIn(await buildRelease(RELEASE))));
  }

  async serve(databaseUrl: string): Promise<Instance> {
    const variables = { ...variablesFor(databaseUrl), ...this.variables };
    const instance = await Instance.start(variables, this.nodeOptions, this.program);
    this.instances.push(instance);
    return instance;
  }

  /** With several instances, each move goes to one of them at random. */
  async seat(instances: Instance | Instance[], count: number, seating?: Seating): Promise<Player[]> {
    const urls = [instances].flat().map(({ url }) => url);
    const { seats } = await seatPlayers(urls[0] ?? '', count, seating);
    const players = seats.map((seat) => new Player(urls, seat));
    this.players.push(...players);
    return players;
  }

  /** Makes another operator, and gives its admin key. */
  async newOperator(databaseUrl: string): Promise<string> {
    const { code, stdout, stderr } = await Instance.run(
      ['operators', 'create', 'Neighbour'],
      variablesFor(databaseUrl),
    );
    if (code !== 0) throw new Error(stderr);
    return (JSON.parse(stdout) as NewOperator).adminKey;
  }

  /** Starts a wallet, and makes it the operator's. */
  wallet({ url }: Instance, key?: string): Promise<TestWallet> {
    return this.connect(new TestWallet({ keepCalls: false }), (body) =>
      asAdmin(url, '/v1/operator/wallet', body, { key, method: 'PUT' }),
    );
  }

  /** Starts a receiver, with a webhook for every type of event. */
  receiver({ url }: Instance): Promise<RoundReceiver> {
    return this.connect(new RoundReceiver(), (body) => asAdmin(url, '/v1/webhooks', body));
  }

  /** Transactions a second of `pgbench -N -M prepared`. */
  async yardstick(seconds: number): Promise<number> {
    const pgbench = (...args: string[]) => promisify(execFile)(join(this.postgres.programs, 'pgbench'), args);
    if (!this.yardstickUrl) {
      this.yardstickUrl = await this.postgres.createDatabase();
      await pgbench('-i', '-q', '-s', '10', this.yardstickUrl);
    }
    const { stdout } = await pgbench(
      '-N',
      '-M',
      'prepared',
      '-c',
      `${CLIENTS}`,
      '-j',
      '2',
      '-T',
      `${seconds}`,
      this.yardstickUrl,
    );
    return Number(/^tps = ([\d.]+)/m.exec(stdout)?.[1]);
  }

  /** All the CPU that the instances and the database use during `play`, for each of its moves. */
  async cpuOf<Result>(play: () => Promise<Result>, movesIn: (result: Result) => number) {
    const before = this.cpuSeconds();
    const result = await play();
    const after = this.cpuSeconds();
    const serviceMs = (1000 * (after.service - before.service)) / movesIn(result);
    const postgresMs = (1000 * (after.postgres - before.postgres)) / movesIn(result);
    return { result, cpuMs: serviceMs + postgresMs, serviceMs, postgresMs };
  }

  /** Ends one part, so that the next has the machine to itself. */
  async clear(): Promise<void> {
    for (const player of this.players) player.leave();
    await Promise.all(this.instances.map((instance) => instance.stop()));
    await Promise.all(this.listeners.map((listener) => listener.stop()));
    [this.players, this.instances, this.listeners] = [[], [], []];
    await this.releaseRig?.clear();
  }

  async remove(): Promise<void> {
    await this.clear();
    await this.postgres.remove();
    await this.releaseRig?.remove();
  }

  private cpuSeconds(): { service: number; postgres: number } {
    return {
      service: this.instances.reduce((sum, { pid }) => sum + cpuSeconds(pid), 0),
      postgres: familyCpuSeconds(this.postgres.pid),
    };
  }

  private async connect<Listener extends SignedListener>(
    listener: Listener,
    register: (body: { url: string }) => Promise<{ secret: string }>,
  ): Promise<Listener> {
    this.listeners.push(await listener.start());
    listener.secrets = [(await register({ url: listener.url })).secret];
    return listener;
  }
}
