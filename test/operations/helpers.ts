import { randomBytes } from 'node:crypto';
import { Client } from 'pg';
import { queryOnce } from '../../bench/support/postgres';
import { verify } from '../evidence/forger';
import { exportLines } from '../evidence/history';
import { App, Casino, Instance, refused, waitFor } from '../support';
import { readPage } from '../support/manual';

export const MANUAL = readPage('operations.md');

/** The blocks of code in one language, from a heading of a page of the manual on. */
export function blocksOfManual(page: string, heading: string, language: string) {
  const blocks = readPage(page)
    .split(`# ${heading}\n`)[1]
    .matchAll(new RegExp(`\`{3}${language}\n([^\`]+)`, 'g'));
  return [...blocks].map(([, code]) => code);
}

export const sqlOfManual = (heading: string) => blocksOfManual('operations.md', heading, 'sql')[0];

/** Makes the manual's role on a migrated database, and gives its URL. Its name is new, since tests share the server's roles. */
export async function manualsRole(databaseUrl: string) {
  const username = `app_${randomBytes(4).toString('hex')}`;
  await queryOnce(
    databaseUrl,
    sqlOfManual('A role with least privilege').replaceAll('pitboss_app', username),
  );
  return Object.assign(new URL(databaseUrl), { username, password: 'change-me' }).href;
}

/** The built server as a process of its own, for the tests of this file or `describe`. */
export function useServer(settingsOf) {
  const server = Object.assign(new Casino(), { instance: undefined as Instance, settings: undefined });
  beforeAll(async () => {
    server.settings = await settingsOf();
    server.instance = await Instance.start(server.settings);
    await server.connect(server.instance.url);
  });
  afterEach(() => server.instance?.assertAlive());
  afterAll(() => server.instance?.kill());
  return server;
}

export function logLines(instance: Instance) {
  return instance.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

export async function toldToRetry(pending, status = 503) {
  const response = await pending;
  await refused(response, status, status === 503 ? 'unavailable' : 'rate_limited');
  expect(response.headers['retry-after']).toMatch(/^[1-9]\d*$/);
}

/** Every row of every table as text, with bytes in hex. */
export async function everyRow(databaseUrl: string) {
  const tables = await queryOnce(databaseUrl, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const all = tables.map(({ tablename }) => `SELECT to_json(t)::text AS row FROM "${tablename}" t`);
  return (await queryOnce(databaseUrl, all.join(' UNION ALL '))).map(({ row }) => row).join('\n');
}

/** Asks again for as long as the answer is 503. */
export function untilAnswered(send) {
  return waitFor('an answer', async () => {
    const response = await send();
    return response.status !== 503 && response;
  });
}

export function untilReady(casino: Casino) {
  return waitFor('readiness', async () => (await casino.anonymous.get('/health/ready')).ok);
}

/** Runs `work` while another client holds the locks that `sql` takes. */
export async function whileLocked(casino: App, sql: string, values: unknown[], work) {
  const client = new Client({ connectionString: casino.settings.DATABASE_URL });
  await client.connect();
  try {
    await client.query('BEGIN');
    await client.query(sql, values);
    await work();
  } finally {
    await client.end();
  }
}

/** The books balance, and the whole log verifies. */
export async function expectSound(casino: Casino) {
  expect(await casino.reconcile()).toMatchObject({ balanced: true });
  const keys = await casino.signingKeys();
  expect((await verify(await exportLines(casino), { keys })).failure).toBeNull();
}
