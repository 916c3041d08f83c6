import { Injectable } from '@nestjs/common';
import { fingerprintOf } from '../core/verify/signing-keys';
import { Recovery, type Recovered } from '../games/recovery';
import { Config } from '../platform/config';
import { nodeCryptography } from '../platform/cryptography';
import { Database } from '../platform/database/database';
import { planReplacement } from '../platform/keyring/key-changes';
import type { KeySet } from '../platform/keyring/key-set';
import { KeyWatcher } from '../platform/keyring/key-watcher';
import { Keyring } from '../platform/keyring/keyring';
import { keepSecret, secretOf } from '../platform/keyring/secret-file';
import { StartError } from '../platform/start-error';
import { exposedSecrets, type ExposedSecrets } from './exposed-secrets';
import { ROTATION_VERSION, switchKeys } from './switch-keys';

interface KeyName {
  id: string;
  fingerprint: string;
}

export interface Rotated {
  oldKey: KeyName;
  newKey: KeyName;
  leaked: boolean;
  /** How many logs have the record, and the format that they are now of. */
  operators: number;
  formatVersion: number;
}

export interface RotatedAfterLeak extends Rotated {
  secretsToReplace: ExposedSecrets[];
}

/** Replaces the signing and the sealing key. Instances may run meanwhile. */
@Injectable()
export class KeyRotation {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly watcher: KeyWatcher,
    private readonly recovery: Recovery,
  ) {}

  async routine(): Promise<Rotated> {
    if (await this.watcher.anyHasOldSecret()) {
      throw new StartError(
        'An instance runs with the secret from before `pitboss rotate-secret`, and could not unwrap new keys. Start it with the new secret first. Nothing was changed.',
      );
    }
    const { rotated } = await this.replace(null);
    await this.keyring.refresh();
    return rotated;
  }

  /**
   * The thief knows every live seed, so play halts with the rotation's own commit, and goes on once all shoes are retired.
   * `onReplaced` is called between the two, since the keys stay replaced whatever becomes of the rest.
   */
  async afterLeak(
    newSecret: string,
    onReplaced: (rotated: RotatedAfterLeak) => void = () => undefined,
  ): Promise<RotatedAfterLeak & Recovered> {
    const { rotated, wasHalted } = await this.replace(newSecret);
    if (this.config.secret === null) keepSecret(this.config, newSecret);
    await this.keyring.changeSecret(newSecret);
    const replaced = { ...rotated, secretsToReplace: await exposedSecrets(this.database) };
    onReplaced(replaced);
    // A halt from before may stand for lost commits.
    return { ...replaced, ...(await this.recovery.run({ historyLost: wasHalted })) };
  }

  private async replace(newSecret: string | null): Promise<{ rotated: Rotated; wasHalted: boolean }> {
    const leaked = newSecret !== null;
    const keys = await planReplacement(this.database, secretOf(this.config), newSecret);
    const { operators, wasHalted } = await switchKeys(this.database, keys, leaked);
    const [oldKey, newKey] = [nameOf(keys.old), nameOf(keys.next)];
    return { rotated: { oldKey, newKey, leaked, operators, formatVersion: ROTATION_VERSION }, wasHalted };
  }
}

function nameOf({ signing, signer }: KeySet): KeyName {
  return { id: signing.id, fingerprint: fingerprintOf(signer.publicKey.toString('hex'), nodeCryptography) };
}
