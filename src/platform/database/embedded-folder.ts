import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '../start-error';

/** What the PGlite in package.json writes. PostgreSQL reads no other format, so that version is pinned. */
const FORMAT = 'PostgreSQL 19 (catalog 202610061)';
const CATALOG_VERSION_OFFSET = 12;

export const databaseIn = (dataDir: string) => join(dataDir, 'database');
const movedNoteIn = (dataDir: string) => join(dataDir, 'moved');

export function hasDatabase(dataDir: string): boolean {
  const folder = databaseIn(dataDir);
  return existsSync(folder) && readdirSync(folder).length > 0;
}

/** Runs before the engine sees the folder: it names no cause, and writes a new database over one that it does not know. */
export function checkFolder(dataDir: string): void {
  if (existsSync(movedNoteIn(dataDir))) {
    throw new StartError(
      `The data in PITBOSS_DATA_DIR (${dataDir}) has moved to PostgreSQL. Set DATABASE_URL to use it there.`,
    );
  }
  if (!hasDatabase(dataDir)) return;
  const format = formatOf(databaseIn(dataDir));
  if (format === FORMAT) return;
  const cause = format
    ? `is in the format of ${format}, and this Pitboss reads ${FORMAT}. Run the Pitboss that wrote it`
    : 'is damaged: PG_VERSION or global/pg_control is missing or cut short. Restore a copy of the folder';
  throw new StartError(
    `The embedded database in PITBOSS_DATA_DIR (${dataDir}) ${cause}, or choose another folder. Nothing was changed.`,
  );
}

/** Two live copies would fork the signed log, and one could reveal the seeds of the other's shoes. */
export function markAsMoved(dataDir: string): void {
  const note = `This data moved to PostgreSQL at ${new Date().toISOString()}.\n`;
  writeFileSync(movedNoteIn(dataDir), note, { flush: true });
}

function formatOf(folder: string): string | null {
  const read = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : null);
  const major = read('PG_VERSION')?.toString().trim();
  const control = read('global/pg_control');
  if (!major || !control || control.length < CATALOG_VERSION_OFFSET + 4) return null;
  return `PostgreSQL ${major} (catalog ${control.readUInt32LE(CATALOG_VERSION_OFFSET)})`;
}
