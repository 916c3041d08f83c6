import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Command } from 'commander';
import type { Config } from '../platform/config';
import { idleCloserOf } from '../platform/http/idle-connections';
import { Log } from '../platform/log';
import { StartError } from '../platform/start-error';
import { readSettings } from './settings';

const SHUTDOWN_LIMIT_MS = 20_000;

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('run the service, after any migrations that are pending')
    .action(() => serve(readSettings()));
}

/** Called after loading, since V8 drops its cached code when a flag changes. */
function tuneCollector(): void {
  // Left alone, V8 lets garbage reach four times the live heap, which doubles memory during a long export.
  setFlagsFromString('--heap-growing-percent=100');
  // It takes what waits for a commit for long-lived, and would from then on make such objects in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // The heap's limit is set anew only by a full collection, so the first would still come late.
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

/** Standard output carries the JSON log. What is meant for a person, a secret included, goes to standard error. */
async function serve(config: Config): Promise<void> {
  const { createApp } = await import('../app.js');
  const app = await createApp(config, ({ adminKey }) => {
    if (config.adminKey === null) console.error(`\nThe first admin key, shown this once:\n\n  ${adminKey}\n`);
  });
  tuneCollector();
  const demo = app.get((await import('../pages/demo.js')).Demo);
  if (config.databaseUrl === null) await demo.open();
  else await warnIfForgetful(app);
  const closeIdle = idleCloserOf(app.getHttpServer());
  const url = await listen(app, config);
  await stopOnSignalOrCrash(app, config, closeIdle);
  if (config.databaseUrl === null) {
    console.error(
      `Pitboss runs at ${url}, with its API reference at ${url}/docs.\n` +
        `It uses the embedded database in ${config.dataDir}, which never syncs to disk: ` +
        'good for trying things and building frontends, not for real money. For that, set DATABASE_URL.',
    );
  }
  if (demo.isOpen) {
    console.error(
      `\n  Play a hand:   ${url}/play/demo\n  Share a table: ${url}/play/demo/shared (open it twice)\n`,
    );
  }
  app.get(Log).info({ url }, 'listening');
  // Last, since it only reports, and play need not wait for it.
  await app.get((await import('../monitoring/program-check.js')).ProgramCheck).start();
}

/** Either setting lets PostgreSQL confirm a commit that a crash then undoes. */
async function warnIfForgetful(app: NestFastifyApplication): Promise<void> {
  const { Database } = await import('../platform/database/database.js');
  const off = await app
    .get(Database)
    .query<{ name: string }>(
      `SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'`,
    );
  for (const { name } of off)
    app
      .get(Log)
      .warn({ setting: name }, 'this PostgreSQL setting is off, so a crash can lose answered requests');
}

async function listen(app: NestFastifyApplication, { host, port }: Config): Promise<string> {
  try {
    await app.listen(port, host);
  } catch (error) {
    await app.close();
    throw new StartError(
      `Cannot listen on ${host}:${port} (${(error as Error).message}). Change PORT or HOST.`,
    );
  }
  const address = app.getHttpServer().address() as AddressInfo;
  return `http://${host.includes(':') ? `[${host}]` : host}:${address.port}`;
}

/** Takes no new connection, closes the streams, and lets the requests in flight finish. */
async function stopOnSignalOrCrash(
  app: NestFastifyApplication,
  { dataDir }: Config,
  closeIdle: () => void,
): Promise<void> {
  const log = app.get(Log);
  let stopping = false;
  let exitCode = 0;
  const stop = (signal?: string) => {
    // npm passes on a Ctrl-C that the terminal has sent already.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'stopping');
    // A connection that was busy when the stop began would otherwise be kept alive.
    setInterval(closeIdle, 100);
    setTimeout(() => {
      log.error({ stillOpen: [...new Set(process.getActiveResourcesInfo())] }, 'the stop took too long');
      process.exit(1);
    }, SHUTDOWN_LIMIT_MS);
    app.close().then(
      () => process.exit(exitCode),
      (error: unknown) => {
        log.error({ error }, 'the stop failed');
        process.exit(1);
      },
    );
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);

  const { Database } = await import('../platform/database/database.js');
  void app.get(Database).crashed?.then((error) => {
    log.error({ error }, 'the embedded database has stopped');
    console.error(
      `pitboss: The embedded database in ${dataDir} has stopped (${error.message}). ` +
        'If its disk is full, make room. Then start Pitboss again.',
    );
    exitCode = 1;
    stop();
  });
}
