import { randomBytes } from 'node:crypto';
import { DatabaseLine } from '../support/database-line';
import { Instance } from '../support/instance';
import { Postgres, type PostgresOptions } from '../support/postgres';

export const INSTANCES = 3;

/** Three instances on one PostgreSQL server. The first reaches it over a line that can fail. */
export class Cluster {
  readonly adminKey = randomBytes(24).toString('hex');
  readonly instances: Instance[] = [];
  /** Errors in the instances' logs, and stops that were not orderly. */
  readonly complaints: string[] = [];
  private readonly secret = randomBytes(24).toString('hex');

  private constructor(
    readonly postgres: Postgres,
    readonly databaseUrl: string,
    readonly line: DatabaseLine,
  ) {}

  static async start(options: PostgresOptions = {}): Promise<Cluster> {
    const postgres = await Postgres.start(options);
    const databaseUrl = await postgres.createDatabase();
    const cluster = new Cluster(postgres, databaseUrl, await DatabaseLine.open(databaseUrl));
    try {
      await Promise.all(Array.from({ length: INSTANCES }, (_, index) => cluster.launch(index)));
    } catch (error) {
      await cluster.remove();
      throw error;
    }
    return cluster;
  }

  at(index: number): Instance {
    return this.instances[index % INSTANCES] as Instance;
  }

  async restart(index: number, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const instance = this.at(index);
    instance.assertAlive();
    const code = await instance.kill(signal);
    if (signal === 'SIGTERM' && code !== 0) this.complaints.push(`SIGTERM ended an instance with ${code}.`);
    await this.launch(index);
  }

  assertAlive(): void {
    for (const instance of this.instances) instance.assertAlive();
  }

  /** Moves the errors that the instances have logged so far to `complaints`. */
  readLogs(instances = this.instances): void {
    for (const instance of instances) {
      this.complaints.push(...(instance.stdout.match(/^\{"level":"error".*/gm) ?? []));
      instance.stdout = '';
    }
  }

  async remove(): Promise<void> {
    await Promise.all(this.instances.flatMap((instance) => instance.kill()));
    this.line.close();
    await this.postgres.remove();
  }

  /** A start may time out on a starved machine, and is then tried again, as a supervisor would. */
  private async launch(index: number, triesLeft = 3): Promise<void> {
    const instance = await Instance.start({
      DATABASE_URL: index === 0 ? this.line.url : this.databaseUrl,
      PITBOSS_SECRET: this.secret,
      PITBOSS_ADMIN_KEY: this.adminKey,
      PITBOSS_RATE_LIMIT: '0',
    }).catch((error: unknown) => {
      if (triesLeft === 1) throw error;
    });
    if (!instance) return this.launch(index, triesLeft - 1);
    this.instances[index] = instance;
    void instance.exited.then(() => this.readLogs([instance]));
  }
}
