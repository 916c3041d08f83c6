import type { Command } from 'commander';
import type { Config } from '../platform/config';
import { keepSecret, secretOf } from '../platform/keyring/secret-file';
import { StartError } from '../platform/start-error';
import type { KeyRotation, Rotated, RotatedAfterLeak } from '../rotation/key-rotation';
import { readNewSecret, readSettings } from './settings';

export function registerRotateKeys(program: Command): void {
  program
    .command('rotate-keys')
    .description(
      'replace the signing and the sealing key while instances run; this moves every operator to format 2, for good',
    )
    .option(
      '--leaked',
      'the old keys may be stolen: also move to PITBOSS_NEW_SECRET, void the open rounds, retire every shoe, and name the secrets to replace',
    )
    .action(async ({ leaked }: { leaked?: boolean }) => {
      const config = readSettings();
      const result = leaked ? await afterLeak(config) : await routine(config);
      console.log(JSON.stringify(result, null, 2));
    });
}

async function routine(config: Config): Promise<Rotated> {
  if (process.env.PITBOSS_NEW_SECRET)
    console.error('PITBOSS_NEW_SECRET is not used without --leaked: the secret stays as it is.');
  const rotated = await withRotation(config, (rotation) => rotation.routine());
  tell(rotated, ["Auditors' keys still verify the log. Give them the new fingerprint by another channel."]);
  return rotated;
}

async function afterLeak(config: Config): Promise<RotatedAfterLeak> {
  const { WrongSecret } = await import('../platform/keyring/key-set.js');
  const newSecret = readNewSecret();
  try {
    return await withRotation(config, (rotation) => {
      if (newSecret === secretOf(config))
        throw new StartError(
          'PITBOSS_NEW_SECRET is the secret in use. Make a new one with `openssl rand -hex 32`.',
        );
      return rotation.afterLeak(newSecret, tellOfLeak);
    });
  } catch (error) {
    if (!(error instanceof WrongSecret)) throw error;
  }
  // An interrupted run has changed the secret already, and so may `rotate-secret` have. New keys once more are right for both.
  const rotated = await withRotation({ ...config, secret: newSecret }, (rotation) =>
    rotation.afterLeak(newSecret, tellOfLeak),
  );
  if (config.secret === null) keepSecret(config, newSecret);
  return rotated;
}

async function withRotation<Result>(
  config: Config,
  work: (rotation: KeyRotation) => Promise<Result>,
): Promise<Result> {
  const { withServices } = await import('../app.js');
  const { KeyRotation } = await import('../rotation/key-rotation.js');
  return withServices(config, (app) => work(app.get(KeyRotation)));
}

function tellOfLeak(rotated: RotatedAfterLeak): void {
  const secrets = rotated.secretsToReplace.flatMap(({ operatorId, wallet, webhooks, apiKeys }) => [
    ...(wallet ? [`  ${operatorId}: the wallet's secret, and its players' wallet tokens`] : []),
    ...webhooks.map(({ id }) => `  ${operatorId}: the secret of webhook ${id}`),
    ...(apiKeys.length > 0
      ? [`  ${operatorId}: the API keys ${apiKeys.map(({ id }) => id).join(', ')}`]
      : []),
  ]);
  tell(rotated, [
    'Start every instance again with the new secret. Until then they answer writes with 503.',
    'Give auditors the new keys by another channel. Their old ones stop at this rotation.',
    'Links to rounds and launches from before no longer open.',
    'Have these replaced, since the thief may have read them:',
    ...secrets,
    'Play is halted while the shoes are retired. If this is interrupted, run `pitboss recover` with the new secret.',
  ]);
}

/** For a person, on standard error. Standard output carries the JSON. */
function tell({ newKey, formatVersion }: Rotated, more: string[]): void {
  const lines = [
    `The signing key is now ${newKey.id}, fingerprint ${newKey.fingerprint}.`,
    `Every operator has moved to format ${formatVersion}: older instances can no longer write, and older verifiers cannot read on.`,
    ...more,
  ];
  console.error(lines.join('\n'));
}
