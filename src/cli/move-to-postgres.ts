import type { Command } from 'commander';
import { hasDatabase, markAsMoved } from '../platform/database/embedded-folder';
import { StartError } from '../platform/start-error';
import { readSettings } from './settings';

export function registerMoveToPostgres(program: Command): void {
  program
    .command('move-to-postgres')
    .description('copy the embedded database in PITBOSS_DATA_DIR into the empty database at DATABASE_URL')
    .action(moveToPostgres);
}

/** Needs no PITBOSS_SECRET, since the keys are copied as they are wrapped. */
async function moveToPostgres(): Promise<void> {
  const config = readSettings();
  if (config.databaseUrl === null) {
    throw new StartError('Set DATABASE_URL to the empty PostgreSQL database that is to take the data.');
  }
  if (!hasDatabase(config.dataDir)) {
    throw new StartError(
      `There is no embedded database in ${config.dataDir}. Set PITBOSS_DATA_DIR to its folder.`,
    );
  }
  const { assertUnused, copyDatabase } = await import('../platform/database/copy-database.js');
  const { migrate } = await import('../platform/database/migrate.js');
  const { openDatabase } = await import('../platform/database/open-database.js');
  const { Log } = await import('../platform/log.js');
  const { SCHEMA } = await import('../schema.js');

  const log = new Log('silent');
  const source = await openDatabase({ ...config, databaseUrl: null }, SCHEMA, log);
  try {
    const target = await openDatabase(config, SCHEMA, log);
    try {
      // Before migrating, so that a wrong URL changes nothing in a database that is in use.
      await assertUnused(target);
      for (const database of [target, source]) await migrate(database, SCHEMA.indexes);
      const rows = await copyDatabase(source, target);
      markAsMoved(config.dataDir);
      console.log(JSON.stringify({ rows }, null, 2));
    } finally {
      await target.close();
    }
  } finally {
    await source.close();
  }
}
