import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { loadConfig, secretSetting, type Config } from '../platform/config';
import { StartError } from '../platform/start-error';

type Environment = Record<string, string | undefined>;

const SETTING = /^(PORT|HOST|DATABASE_URL|PITBOSS_\w+)$/;
const CURES: Partial<Record<string, string>> = {
  PITBOSS_SECRET:
    'If the database was first started with them, change to the bare secret with `pitboss rotate-secret`. Else remove them.',
  PITBOSS_ADMIN_KEY:
    'A key that a first start made of it must be sent with them; `pitboss keys create` makes another.',
};

/** A command's settings. Warnings come first, since they may explain why one is refused. */
export function readSettings(): Config {
  for (const warning of settingsWarnings(process.env, readDotEnv()))
    console.error(`pitboss: warning: ${warning}`);
  return loadConfig(process.env);
}

/** Names variables, and never their values, which may be secrets. */
export function settingsWarnings(env: Environment, dotEnv: string): string[] {
  const warnings = Object.keys(env)
    .filter((name) => SETTING.test(name) && /^(["']).*\1$/s.test(env[name]?.trim() ?? ''))
    .map(quotesWarning);
  const passedOver = Object.entries(parseEnv(dotEnv.replace(/^\ufeff/, '')))
    .filter(([name, value]) => SETTING.test(name) && value && !env[name])
    .map(([name]) => name);
  if (passedOver.length > 0) {
    warnings.push(
      `.env sets ${passedOver.join(', ')}, but Pitboss reads only the environment. To load the file, first run: set -a; . ./.env; set +a`,
    );
  }
  return warnings;
}

/** The quotes stay: a database may already have been set up with a secret that holds them. */
function quotesWarning(name: string): string {
  const cure = CURES[name] ?? 'Remove them.';
  return `${name} has quotes around it, as \`docker run --env-file\` leaves them, and they count as part of its value. ${cure}`;
}

function readDotEnv(): string {
  try {
    // A secret manager may put a named pipe there, and reading that would block.
    if (!statSync('.env').isFile()) return '';
    const bytes = readFileSync('.env');
    // Windows PowerShell writes UTF-16.
    return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
  } catch {
    return '';
  }
}

/** From the environment, since arguments show in the list of processes. */
export function readNewSecret(): string {
  const secret = secretSetting(process.env, 'PITBOSS_NEW_SECRET');
  if (secret) return secret;
  throw new StartError('Set PITBOSS_NEW_SECRET to the new secret. Make one with `openssl rand -hex 32`.');
}
