import { execFile, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { freePort, hasEnded, stopProcess, waitFor } from './processes';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function outputOf(program: string, ...args: string[]): string | null {
  const result = spawnSync(program, args, { encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : null;
}

/** The folder with PostgreSQL's server programs, or null where they are not installed. */
export function postgresPrograms(): string | null {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    outputOf('pg_config', '--bindir'),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  const hasServer = (folder: string) =>
    ['initdb', 'postgres'].every((name) => existsSync(join(folder, name)));
  return folders.find((folder) => folder && hasServer(folder)) ?? null;
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const name = outputOf('id', '-u', 'postgres') ? 'postgres' : 'nobody';
  return { uid: Number(outputOf('id', '-u', name)), gid: Number(outputOf('id', '-g', name)) };
}

/** Runs one statement on a connection of its own. */
export async function queryOnce<Row = Record<string, unknown>>(
  url: string,
  sql: string,
  params: unknown[] = [],
): Promise<Row[]> {
  const client = new Client({ connectionString: url });
  // A lost connection rejects the query too, which is where it is reported.
  client.on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(sql, params)).rows as Row[];
  } finally {
    await client.end();
  }
}

/** Makes a database on the server at `serverUrl`, empty or as a copy of `template`, and gives its URL. */
export async function createDatabase(
  serverUrl: string,
  name = `pitboss_${randomBytes(6).toString('hex')}`,
  template = 'template1',
): Promise<string> {
  await queryOnce(serverUrl, `CREATE DATABASE "${name}" TEMPLATE "${template}"`);
  return new URL(`/${name}`, serverUrl).href;
}

export interface PostgresOptions {
  /** Off unless asked for: only a benchmark or a crash of the machine can tell. */
  fsync?: boolean;
  /** Any of postgresql.conf, such as `{ shared_buffers: '1GB' }`. */
  settings?: Record<string, string | number>;
}

/** A throw-away PostgreSQL server in a temporary folder, on a free port of 127.0.0.1. */
export class Postgres {
  private readonly user = unprivilegedUser();
  private readonly folder = mkdtempSync(join(tmpdir(), 'pitboss-postgres-'));
  private readonly stopWithParent = () => this.server?.kill('SIGQUIT');
  private server: ChildProcess | null = null;
  private log = '';

  private constructor(
    readonly programs: string,
    readonly port: number,
    private readonly options: PostgresOptions,
    private readonly password = randomBytes(12).toString('hex'),
  ) {
    if (this.user) chownSync(this.folder, this.user.uid, this.user.gid);
  }

  static async start(options: PostgresOptions = {}): Promise<Postgres> {
    const programs = postgresPrograms();
    if (!programs) throw new Error("PostgreSQL's server programs are not installed (Debian: postgresql).");
    const postgres = new Postgres(programs, await freePort(), options);
    return postgres.startAfter(() => postgres.initialise());
  }

  /** Starts a second server that follows this one. It is synchronous once `synchronous_standby_names` is `*`. */
  async standby(): Promise<Postgres> {
    const standby = new Postgres(this.programs, await freePort(), this.options, this.password);
    return standby.startAfter(() => standby.copy(this, 'data', '--write-recovery-conf'));
  }

  async promote(): Promise<void> {
    await queryOnce(this.url, 'SELECT pg_promote()');
  }

  /** Comes back as a standby that follows nobody, as an old primary does after a failover. */
  async demote(): Promise<void> {
    await this.stop('fast');
    writeFileSync(join(this.folder, 'data', 'standby.signal'), '');
    await this.restart();
  }

  /** Takes a base backup, which `rewindTo` can use once. */
  async snapshot(): Promise<string> {
    const name = `snapshot-${randomBytes(4).toString('hex')}`;
    await this.copy(this, name);
    return name;
  }

  /** Crashes, and comes back on the same port without what was committed after the snapshot. */
  async rewindTo(snapshot: string): Promise<void> {
    await this.stop();
    rmSync(join(this.folder, 'data'), { recursive: true });
    renameSync(join(this.folder, snapshot), join(this.folder, 'data'));
    await this.restart();
  }

  /** Changes a setting that needs no restart, and waits until it holds. */
  async set(name: string, value: string): Promise<void> {
    await queryOnce(this.url, `ALTER SYSTEM SET ${name} = '${value}'`);
    await queryOnce(this.url, 'SELECT pg_reload_conf()');
    await waitFor(name, async () => (await queryOnce(this.url, `SHOW ${name}`))[0]?.[name] === value);
  }

  get pid(): number {
    return this.server?.pid ?? 0;
  }

  /** The maintenance database, as the superuser. */
  get url(): string {
    return `postgres://postgres:${this.password}@127.0.0.1:${this.port}/postgres`;
  }

  createDatabase(name?: string): Promise<string> {
    return createDatabase(this.url, name);
  }

  /** `immediate` is a crash: no checkpoint is written, and the next start recovers from the log. */
  async stop(mode: 'immediate' | 'fast' = 'immediate'): Promise<void> {
    if (this.server) await stopProcess(this.server, mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
  }

  /** Starts again on the same data and port, after an immediate stop if it is still running. */
  async restart(): Promise<void> {
    await this.stop();
    const settings = {
      port: this.port,
      listen_addresses: '127.0.0.1',
      unix_socket_directories: '',
      max_connections: 200,
      fsync: this.options.fsync ? 'on' : 'off',
      ...this.options.settings,
    };
    const args = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const server = (this.server = spawn(join(this.programs, 'postgres'), ['-D', 'data', ...args], {
      ...this.user,
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    }));
    server.stderr.on('data', (chunk: Buffer) => (this.log = (this.log + chunk.toString()).slice(-20_000)));
    await once(server, 'spawn');
    await waitFor('PostgreSQL to accept connections', () => {
      if (hasEnded(server)) throw new Error(`PostgreSQL did not start:\n${this.log}`);
      return queryOnce(this.url, 'SELECT 1').catch(() => null);
    });
  }

  /** The end of the server's log. */
  logs(): string {
    return this.log;
  }

  async remove(): Promise<void> {
    await this.stop();
    process.off('exit', this.stopWithParent);
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async startAfter(makeData: () => Promise<void>): Promise<this> {
    process.once('exit', this.stopWithParent);
    try {
      await makeData();
      await this.restart();
    } catch (error) {
      await this.remove();
      throw error;
    }
    return this;
  }

  private copy(source: Postgres, name: string, ...args: string[]): Promise<void> {
    return this.run('pg_basebackup', [
      '-d',
      source.url,
      '-D',
      name,
      '--checkpoint=fast',
      '--no-sync',
      ...args,
    ]);
  }

  private async run(program: string, args: string[]): Promise<void> {
    await promisify(execFile)(join(this.programs, program), args, { ...this.user, cwd: this.folder });
  }

  private async initialise(): Promise<void> {
    // With a password, other users of this machine cannot become the server's superuser.
    const passwordFile = join(this.folder, 'password');
    writeFileSync(passwordFile, this.password);
    if (this.user) chownSync(passwordFile, this.user.uid, this.user.gid);
    const args = '-D data -U postgres -A password --pwfile password -E UTF8 --locale C --no-sync'.split(' ');
    await this.run('initdb', args);
  }
}
