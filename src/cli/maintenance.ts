import type { Command } from 'commander';
import { keepSecret, secretOf } from '../platform/keyring/secret-file';
import { printFromServices } from './services';
import { readNewSecret, readSettings } from './settings';

export function registerMaintenance(program: Command): void {
  program
    .command('migrate')
    .description("bring the database's schema up to date, and print what was run")
    .action(runMigrations);
  program
    .command('recover')
    .description(
      'after a restore or lost commits: void the open rounds, retire every shoe (its seed may be known), and end a halt',
    )
    .action(() =>
      printFromServices(async (app) => app.get((await import('../games/recovery.js')).Recovery).run()),
    );
  program
    .command('rotate-secret')
    .description(
      'wrap the stored keys under PITBOSS_NEW_SECRET instead of PITBOSS_SECRET; all that they signed stays valid',
    )
    .action(rotateSecret);
}

/** Needs no PITBOSS_SECRET, so that whoever owns the schema need not hold it. */
async function runMigrations(): Promise<void> {
  const config = readSettings();
  const { migrate } = await import('../platform/database/migrate.js');
  const { openDatabase } = await import('../platform/database/open-database.js');
  const { Log } = await import('../platform/log.js');
  const { SCHEMA } = await import('../schema.js');
  const database = await openDatabase(config, SCHEMA, new Log('silent'));
  try {
    console.log(JSON.stringify({ migrations: await migrate(database, SCHEMA.indexes) }, null, 2));
  } finally {
    await database.close();
  }
}

async function rotateSecret(): Promise<void> {
  const config = readSettings();
  const newSecret = readNewSecret();
  await printFromServices(async (app) => {
    const { Database } = await import('../platform/database/database.js');
    const { rewrapKeys } = await import('../platform/keyring/key-changes.js');
    await rewrapKeys(app.get(Database), secretOf(config), newSecret);
    if (config.secret === null) keepSecret(config, newSecret);
    return { rotated: true };
  });
}
