import { execFile, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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
function unprivilegedUser(): { uid: number; gid: number } | null {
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
  private readonly password = randomBytes(12).toString('hex');
  private readonly stopWithParent = () => this.server?.kill('SIGQUIT');
  private server: ChildProcess | null = null;
  private log = '';

  private constructor(
    readonly programs: string,
    readonly port: number,
    private readonly options: PostgresOptions,
  ) {}

  static async start(options: PostgresOptions = {}): Promise<Postgres> {
    const programs = postgresPrograms();
    if (!programs) throw new Error("PostgreSQL's server programs are not installed (Debian: postgresql).");
    const postgres = new Postgres(programs, await freePort(), options);
    process.once('exit', postgres.stopWithParent);
    try {
      await postgres.initialise();
      await postgres.restart();
    } catch (error) {
      await postgres.remove();
      throw error;
    }
    return postgres;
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

  private async initialise(): Promise<void> {
    // With a password, other users of this machine cannot become the server's superuser.
    const passwordFile = join(this.folder, 'password');
    writeFileSync(passwordFile, this.password);
    if (this.user)
      for (const path of [this.folder, passwordFile]) chownSync(path, this.user.uid, this.user.gid);
    const args = '-D data -U postgres -A password --pwfile password -E UTF8 --locale C --no-sync'.split(' ');
    await promisify(execFile)(join(this.programs, 'initdb'), args, { ...this.user, cwd: this.folder });
  }
}
