import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config';
import { StartError } from '../start-error';

const pathOf = (config: Config) => join(config.dataDir, 'secret');

/** With PostgreSQL no secret is generated, since other instances and the backups would lack it. */
export function checkSecret({ databaseUrl, secret }: Config): void {
  if (databaseUrl === null || secret !== null) return;
  throw new StartError(
    'PITBOSS_SECRET must be set with DATABASE_URL. Make one with `openssl rand -hex 32`, and keep it.',
  );
}

/** PITBOSS_SECRET, or else the secret that is kept beside the embedded database, made on first use. */
export function secretOf(config: Config): string {
  if (config.secret) return config.secret;
  if (!existsSync(pathOf(config))) keepSecret(config, randomBytes(32).toString('hex'));
  return readFileSync(pathOf(config), 'utf8').trim();
}

export function keepSecret(config: Config, secret: string): void {
  writeFileSync(`${pathOf(config)}.new`, `${secret}\n`, { mode: 0o600, flush: true });
  renameSync(`${pathOf(config)}.new`, pathOf(config));
}
