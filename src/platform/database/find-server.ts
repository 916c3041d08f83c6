import type { ClientConfig } from 'pg';
import type { Log } from '../log';
import { StartError } from '../start-error';
import { DatabaseClient } from './database-client';
import { readDatabaseUrl } from './database-url';
import { Servers } from './servers';

const OLDEST_POSTGRESQL = 14;
const NO_TLS = /does not support SSL/;
const ANSWER_LIMIT_MS = 10_000;

const ABOUT_SERVER = `
  SELECT current_setting('server_version_num')::integer / 10000 AS version,
    current_setting('transaction_read_only')::boolean AS "readOnly"`;

interface Server {
  version: number;
  readOnly: boolean;
}

/** For the driver's and the server's messages that do not say what to do. */
const CURES: [RegExp, string][] = [
  [/altnames/, "Use the host's name that its certificate has, or sslmode=verify-ca with sslrootcert."],
  [/certificate has expired/, "Renew the server's certificate."],
  [
    /self.signed|unable to (verify|get)/,
    "Add sslrootcert=<file> with the certificate of the server's authority, or use sslmode=require, which checks none.",
  ],
  [NO_TLS, 'Turn ssl on in PostgreSQL, or use sslmode=disable.'],
  [/no encryption|SSL off|(SSL|TLS).* required/i, 'The server may want TLS: add ?sslmode=verify-full.'],
  [/ENOENT.*open|EACCES.*open|EISDIR/, 'Its sslrootcert, sslcert and sslkey must be files that can be read.'],
  [/URI malformed/, 'Write a % in the password as %25.'],
  [/password/, 'If the password has a %, write it as %25.'],
  [/ENOTFOUND|EAI_AGAIN/, 'If the host is right and the password has a / or a ?, write them as %2F and %3F.'],
  [/startup parameter/, "Add it to PgBouncer's ignore_startup_parameters, as docs/operations.md shows."],
  [/Invalid URL/, 'A host or a port in it is not valid.'],
];

/** Tries each host of the URL, so that a start fails with its cause before the pool or a migration meets it. */
export async function findServer(url: string, bounds: ClientConfig, log: Log): Promise<Servers> {
  const { urls, withoutTls, trustsAnybody } = readDatabaseUrl(url, process.env.PGSSLMODE);
  const hosts = await Promise.all(urls.map((each, index) => tryHost(each, withoutTls?.[index], bounds)));

  // A standby comes before a host that is away, so that the start can say that it takes no writes.
  const rank = (answer: Server | string) => (typeof answer === 'string' ? 2 : Number(answer.readOnly));
  const ranked = hosts.toSorted((a, b) => rank(a.answer) - rank(b.answer));
  const best = ranked[0]?.answer;
  if (typeof best !== 'object') throw cannotConnect(hosts.map(({ answer }) => answer as string).join('; '));
  if (best.version < OLDEST_POSTGRESQL) {
    throw new StartError(
      `The server at DATABASE_URL is PostgreSQL ${best.version}, and Pitboss needs ${OLDEST_POSTGRESQL} or later. Upgrade it, or use another.`,
    );
  }
  if (trustsAnybody)
    log.warn({}, "this sslmode does not check the database's certificate; use sslmode=verify-full");
  return new Servers(ranked.map((host) => host.url));
}

export function cannotConnect(cause: string): StartError {
  const cure = CURES.find(([symptom]) => symptom.test(cause))?.[1] ?? '';
  return new StartError(`Cannot connect to the database (${cause}). Check DATABASE_URL. ${cure}`.trim());
}

export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

async function tryHost(url: string, withoutTls: string | undefined, bounds: ClientConfig) {
  const answer = await ask(url, bounds);
  if (withoutTls === undefined || typeof answer !== 'string' || !NO_TLS.test(answer)) return { url, answer };
  return { url: withoutTls, answer: await ask(withoutTls, bounds) };
}

/** What the server is, or why it cannot be asked. */
async function ask(connectionString: string, bounds: ClientConfig): Promise<Server | string> {
  let client: DatabaseClient | undefined;
  try {
    client = new DatabaseClient({ ...bounds, connectionString, query_timeout: ANSWER_LIMIT_MS });
    await client.connect();
    const { rows } = await client.query<Server>(ABOUT_SERVER);
    await client.end();
    return rows[0] ?? 'no answer';
  } catch (error) {
    client?.destroy();
    return causeOf(error);
  }
}
