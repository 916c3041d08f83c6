import { randomBytes } from 'node:crypto';
import { Instance, type Variables } from '../support/instance';

/** Instances and their database, on 127.0.0.1: what a run plays on. */
export abstract class Site {
  readonly adminKey = randomBytes(24).toString('hex');
  readonly instances: Instance[] = [];
  /** Errors in the instances' logs, and stops that were not orderly. */
  readonly complaints: string[] = [];
  protected nodeOptions: string[] = [];
  private readonly secret = randomBytes(24).toString('hex');

  /** The database, for the checks. */
  abstract readonly databaseUrl: string;

  /** What one instance has of its own, such as its way to the database. */
  protected abstract variablesOf(index: number): Variables;

  protected abstract removeDatabase(): Promise<void>;

  at(index: number): Instance {
    return this.instances[index % this.instances.length] as Instance;
  }

  async restart(index: number, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const instance = this.at(index);
    instance.assertAlive();
    const code = await instance.kill(signal);
    if (signal === 'SIGTERM' && code !== 0)
      this.complaints.push(`SIGTERM ended an instance with ${code}: ${instance.logs().slice(-1000)}`);
    await this.launch(index);
  }

  /** Runs a command of the program on the database. */
  run(...args: string[]) {
    return Instance.run(args, { DATABASE_URL: this.databaseUrl, PITBOSS_SECRET: this.secret });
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
    await Promise.all(this.instances.map((instance) => instance.kill()));
    await this.removeDatabase();
  }

  /** Prepares the database and starts the instances. If that fails, nothing is left behind. */
  protected async open(instances: number, prepare: () => Promise<unknown>): Promise<this> {
    try {
      await prepare();
      const starts = Array.from({ length: instances }, (_, index) => this.launch(index));
      await Promise.allSettled(starts);
      await Promise.all(starts);
      return this;
    } catch (error) {
      await this.remove();
      throw error;
    }
  }

  /** A start may time out on a starved machine, and is then tried again, as a supervisor would. */
  private async launch(index: number, triesLeft = 3): Promise<void> {
    const variables = {
      PITBOSS_SECRET: this.secret,
      PITBOSS_ADMIN_KEY: this.adminKey,
      PITBOSS_RATE_LIMIT: '0',
      PITBOSS_ALLOW_PRIVATE_URLS: 'true',
      ...this.variablesOf(index),
    };
    const instance = await Instance.start(variables, this.nodeOptions).catch((error: unknown) => {
      if (triesLeft === 1) throw error;
    });
    if (!instance) return this.launch(index, triesLeft - 1);
    this.instances[index] = instance;
    void instance.exited.then(() => this.readLogs([instance]));
  }
}
