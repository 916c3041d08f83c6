import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasEnded, stopProcess, waitFor } from './processes';

// This file runs both from its source, under Jest, and from dist/.
const twoUp = join(__dirname, '..', '..');
export const PROJECT_ROOT = existsSync(join(twoUp, 'package.json')) ? twoUp : join(twoUp, '..');
export const PROGRAM = join(PROJECT_ROOT, 'dist', 'src', 'cli', 'main.js');

const LOG_CHARACTERS_KEPT = 4_000_000;

export type Variables = Record<string, string | undefined>;

/** The caller's own settings stay out, above all a DATABASE_URL that names real data. */
export function environmentWith(variables: Variables): Variables {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PITBOSS_.*|PG.*|DATABASE_URL|HOST|PORT)$/.test(name),
  );
  return { ...Object.fromEntries(inherited), HOST: '127.0.0.1', PORT: '0', ...variables };
}

/** The built `pitboss` program as a child process. */
export class Instance {
  /** Options of Node for every start of this checkout's program. */
  static nodeOptions: string[] = [];

  /** Where it listens, once `start` has returned. */
  url = '';
  stdout = '';
  stderr = '';
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;
  private closed = false;
  private toldToEnd = false;

  constructor(args: string[], variables: Variables, nodeOptions: string[] = [], program = PROGRAM) {
    if (!existsSync(program)) throw new Error('The program is not built. Run "npm run build" first.');
    const usualOptions = program === PROGRAM ? Instance.nodeOptions : [];
    const child = (this.child = spawn(process.execPath, [...usualOptions, ...nodeOptions, program, ...args], {
      env: environmentWith(variables),
      stdio: ['ignore', 'pipe', 'pipe'],
    }));
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        this[name] += text;
        if (this[name].length > 2 * LOG_CHARACTERS_KEPT) this[name] = this[name].slice(-LOG_CHARACTERS_KEPT);
      });
    }
    const killWithParent = () => child.kill('SIGKILL');
    process.setMaxListeners(process.getMaxListeners() + 1).once('exit', killWithParent);
    this.exited = new Promise((resolve) => {
      child.once('close', (code) => {
        this.closed = true;
        process.off('exit', killWithParent).setMaxListeners(process.getMaxListeners() - 1);
        resolve(code);
      });
    });
  }

  /** Runs `pitboss serve` on a free port, unless PORT says otherwise, and waits until it listens. */
  static async start(variables: Variables, nodeOptions: string[] = [], program = PROGRAM): Promise<Instance> {
    // The port is read from the log, which therefore cannot be silent.
    const level = variables.PITBOSS_LOG_LEVEL === 'debug' ? 'debug' : 'info';
    const instance = new Instance(
      ['serve'],
      { ...variables, PITBOSS_LOG_LEVEL: level },
      nodeOptions,
      program,
    );
    try {
      instance.url = await waitFor('the server to listen', () => instance.listeningAt());
    } catch (error) {
      await instance.kill();
      throw error;
    }
    return instance;
  }

  /** Runs a command of the program to its end. */
  static async run(args: string[], variables: Variables = {}, program = PROGRAM) {
    const instance = new Instance(args, variables, [], program);
    const code = await instance.exited;
    // A .env in the checkout, as Docker Compose needs, is one of the caller's own settings too.
    const stderr = instance.stderr.replace(/^pitboss: warning: \.env .*\n/m, '');
    return { code, stdout: instance.stdout, stderr };
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  logs(): string {
    return this.stdout + this.stderr;
  }

  /** Names the cause of a crash, of which a client sees only a refused connection. */
  assertAlive(): void {
    if (this.toldToEnd || !hasEnded(this.child)) return;
    const { exitCode, signalCode } = this.child;
    const lastWords = (this.stderr || this.stdout).slice(-4000);
    throw new Error(`An instance died by itself (${signalCode ?? `exit code ${exitCode}`}):\n${lastWords}`);
  }

  /** `kill -9`, unless another signal is named. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.toldToEnd ||= !hasEnded(this.child);
    await stopProcess(this.child, signal);
    return this.exited;
  }

  /** An orderly stop. */
  stop(): Promise<number | null> {
    this.resume();
    return this.kill('SIGTERM');
  }

  pause(): void {
    this.child.kill('SIGSTOP');
  }

  resume(): void {
    this.child.kill('SIGCONT');
  }

  private listeningAt(): string | undefined {
    if (this.closed) throw new Error(`The server ended before it listened:\n${this.logs()}`);
    const line = /^.*"msg":"listening".*\n/m.exec(this.stdout)?.[0];
    return line && (JSON.parse(line) as { url: string }).url;
  }
}
