import { resolve } from 'node:path';
import { StartError } from './start-error';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];
const SECRET_LENGTH = 32;

type Environment = Record<string, string | undefined>;

export class Config {
  port!: number;
  host!: string;
  /** Null means the embedded database. */
  databaseUrl!: string | null;
  dataDir!: string;
  poolSize!: number;
  secret!: string | null;
  adminKey!: string | null;
  rateLimit!: number;
  gatherMs!: number;
  guestsPerHour!: number;
  /** With no slash at its end. Null means each request's own origin. */
  publicUrl!: string | null;
  corsOrigins!: '*' | string[];
  /** Whether wallets and webhooks may be on private addresses, or on plain http. */
  allowPrivateUrls!: boolean;
  trustedProxies!: number;
  keepAliveSeconds!: number;
  logLevel!: string;
  metricsPort!: number | null;
  metricsHost!: string;
  sessionIdleSeconds!: number;
}

/** Reads the settings, and refuses the first bad one by name. An empty variable counts as unset. */
export function loadConfig(env: Environment): Config {
  const config: Config = {
    port: whole(env, 'PORT', 0, 65535) ?? 3000,
    host: text(env, 'HOST') ?? '127.0.0.1',
    databaseUrl: databaseUrl(env),
    dataDir: resolve(text(env, 'PITBOSS_DATA_DIR') ?? '.pitboss'),
    poolSize: whole(env, 'PITBOSS_POOL_SIZE', 2, 200) ?? 10,
    secret: secretSetting(env, 'PITBOSS_SECRET'),
    adminKey: secretSetting(env, 'PITBOSS_ADMIN_KEY'),
    rateLimit: whole(env, 'PITBOSS_RATE_LIMIT', 0, 1_000_000) ?? 50,
    gatherMs: whole(env, 'PITBOSS_GATHER_MS', 0, 100) ?? 60,
    guestsPerHour: whole(env, 'PITBOSS_GUESTS_PER_HOUR', 1, 100_000) ?? 1200,
    publicUrl: publicUrl(env),
    corsOrigins: corsOrigins(env),
    allowPrivateUrls: flag(env, 'PITBOSS_ALLOW_PRIVATE_URLS') ?? databaseUrl(env) === null,
    trustedProxies: whole(env, 'PITBOSS_TRUSTED_PROXIES', 0, 10) ?? 0,
    keepAliveSeconds: whole(env, 'PITBOSS_KEEP_ALIVE_SECONDS', 1, 86_400) ?? 72,
    logLevel: text(env, 'PITBOSS_LOG_LEVEL')?.toLowerCase() ?? 'info',
    metricsPort: whole(env, 'PITBOSS_METRICS_PORT', 0, 65535),
    metricsHost: text(env, 'PITBOSS_METRICS_HOST') ?? '127.0.0.1',
    sessionIdleSeconds: whole(env, 'PITBOSS_SESSION_IDLE_SECONDS', 1, 86_400) ?? 1800,
  };
  if (!LOG_LEVELS.includes(config.logLevel)) {
    throw new StartError(`PITBOSS_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  }
  if (config.adminKey && !/^[\x21-\x7e]{1,256}$/.test(config.adminKey)) {
    throw new StartError(
      'PITBOSS_ADMIN_KEY travels in a header: use at most 256 ASCII characters, and no spaces.',
    );
  }
  return config;
}

function text(env: Environment, name: string): string | null {
  return env[name]?.trim() || null;
}

function whole(env: Environment, name: string, min: number, max: number): number | null {
  const value = text(env, name);
  if (value === null) return null;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new StartError(`${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(value)}.`);
}

function flag(env: Environment, name: string): boolean | null {
  const value = text(env, name);
  if (value === null) return null;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  throw new StartError(`${name} must be true or false, not ${JSON.stringify(value)}.`);
}

export function secretSetting(env: Environment, name: string): string | null {
  const value = text(env, name);
  if (value === null || value.length >= SECRET_LENGTH) return value;
  throw new StartError(
    `${name} must have ${SECRET_LENGTH} characters or more. Make one with \`openssl rand -hex 32\`.`,
  );
}

function databaseUrl(env: Environment): string | null {
  const value = text(env, 'DATABASE_URL');
  // The value is left out of the message, since it may hold a password.
  if (value === null || /^postgres(ql)?:\/\//.test(value)) return value;
  throw new StartError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

function publicUrl(env: Environment): string | null {
  const value = text(env, 'PITBOSS_PUBLIC_URL');
  if (value === null) return null;
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, '');
  throw new StartError(
    'PITBOSS_PUBLIC_URL must look like https://casino.example/blackjack, with no user, query or fragment.',
  );
}

function corsOrigins(env: Environment): Config['corsOrigins'] {
  const value = text(env, 'PITBOSS_CORS_ORIGINS') ?? '*';
  if (value === '*') return value;
  return value
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => {
      const url = URL.parse(entry);
      if (url && url.origin !== 'null' && url.pathname === '/') return url.origin;
      throw new StartError(
        `PITBOSS_CORS_ORIGINS must be * or a list of origins like https://casino.example, not ${JSON.stringify(entry)}.`,
      );
    });
}
