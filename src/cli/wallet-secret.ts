import { Unreadable } from '../core/verify/findings';
import { StartError } from '../platform/start-error';
import { openText } from './open-text';

const SECRET = /whsec_[A-Za-z0-9+/]{16,}={0,2}/g;
const LONGEST_FILE = 65_536;

/** The wallet's signing secret. It may stand in other text, such as quotes or a saved answer. No error shows it. */
export async function readWalletSecret({ secret, secretFile }: { secret?: string; secretFile?: string }) {
  const text = secretFile === undefined ? secret : await readShortFile(secretFile);
  if (text === undefined)
    throw new StartError("Give the wallet's secret in PITBOSS_WALLET_SECRET, or with --secret-file.");
  const [found, ...others] = new Set(text.match(SECRET));
  if (others.length > 0) throw new StartError("There are several secrets. Give the wallet's alone.");
  if (!found) {
    throw new StartError(
      `${secretFile ?? 'What you gave'} holds no secret. One begins with whsec_, and PUT /v1/operator/wallet shows it once.`,
    );
  }
  return found;
}

async function readShortFile(path: string): Promise<string> {
  let text = '';
  try {
    for await (const part of openText(path)) {
      text += part;
      if (text.length > LONGEST_FILE) throw new Unreadable('It is too large for a secret.');
    }
  } catch (error) {
    throw error instanceof Unreadable ? new StartError(`Cannot read ${path}. ${error.message}`) : error;
  }
  return text;
}
