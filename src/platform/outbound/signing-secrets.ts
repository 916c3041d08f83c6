import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock } from '../clock/clock';
import { Keyring } from '../keyring/keyring';
import { newSigningSecret } from './signature';

const OVERLAP_MS = 24 * 3600 * 1000;
/** More than one, since a rotation whose answer was lost is made again while the receiver still has the first secret. */
const MOST_REPLACED = 4;

/** For a `json` column. Every secret in it is sealed. */
export interface StoredSecrets {
  current: string;
  /** The newest first. */
  replaced: { sealed: string; untilMs: number }[];
}

export interface NewSecret {
  secret: string;
  stored: StoredSecrets;
}

/** The secrets that sign calls. They open only for the `owner` that they were made for. */
@Injectable()
export class SigningSecrets {
  private readonly opened = new LRUCache<string, string>({ max: 1000 });

  constructor(
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  create(owner: string): NewSecret {
    const secret = newSigningSecret();
    return { secret, stored: { current: this.keyring.seal(Buffer.from(secret), owner), replaced: [] } };
  }

  /** The secret that is replaced goes on signing for a day. */
  rotate(old: StoredSecrets, owner: string): NewSecret {
    const { secret, stored } = this.create(owner);
    const replaced = [
      { sealed: old.current, untilMs: this.clock.now() + OVERLAP_MS },
      ...this.stillSigning(old),
    ];
    return { secret, stored: { ...stored, replaced: replaced.slice(0, MOST_REPLACED) } };
  }

  /** The secrets that sign now, the newest first. */
  open(stored: StoredSecrets, owner: string): string[] {
    const all = [stored.current, ...this.stillSigning(stored).map(({ sealed }) => sealed)];
    return all.map((sealed) => this.unseal(sealed, owner));
  }

  private stillSigning({ replaced }: StoredSecrets): StoredSecrets['replaced'] {
    return replaced.filter(({ untilMs }) => untilMs > this.clock.now());
  }

  private unseal(sealed: string, owner: string): string {
    const key = `${sealed} ${owner}`;
    let secret = this.opened.get(key);
    if (secret === undefined) this.opened.set(key, (secret = this.keyring.unseal(sealed, owner).toString()));
    return secret;
  }
}
