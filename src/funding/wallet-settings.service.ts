import { Injectable } from '@nestjs/common';
import type { KeyCredential } from '../access/credential';
import { advisoryLock, Database, type Transaction } from '../platform/database/database';
import { SettingsHistory } from '../platform/events/settings-history';
import { SigningSecrets } from '../platform/outbound/signing-secrets';
import { Problem } from '../platform/problems/problem';
import { OperatorWallet } from './funding.entities';
import { walletOwner } from './wallet-client';
import { TIMEOUT_MS } from './wallet-protocol';
import type { OperatorWalletDto, WalletSettingsDto } from './wallet-settings.dto';

/** Every call reads these settings afresh, so a change holds at once, also for calls that are waiting. */
@Injectable()
export class WalletSettingsService {
  constructor(
    private readonly database: Database,
    private readonly secrets: SigningSecrets,
    private readonly history: SettingsHistory,
  ) {}

  async get(operatorId: string): Promise<OperatorWalletDto> {
    const wallet = await this.database.read(({ manager }) =>
      manager.findOneBy(OperatorWallet, { operatorId }),
    );
    if (!wallet)
      throw new Problem('not_found', 'No wallet is set. An admin sets one with PUT /v1/operator/wallet.');
    return { url: wallet.url, timeoutMs: wallet.timeoutMs };
  }

  async set(tx: Transaction, key: KeyCredential, settings: WalletSettingsDto): Promise<OperatorWalletDto> {
    const { operatorId } = key;
    const { url, timeoutMs = TIMEOUT_MS.usual, rotateSecret = false } = settings;
    const owner = walletOwner(operatorId);
    await advisoryLock(tx, owner);
    const before = await tx.manager.findOneBy(OperatorWallet, { operatorId });
    const { secret, stored } = !before
      ? this.secrets.create(owner)
      : rotateSecret
        ? this.secrets.rotate(before.secrets, owner)
        : { secret: undefined, stored: before.secrets };
    await tx.manager.upsert(OperatorWallet, { operatorId, url, timeoutMs, secrets: stored }, ['operatorId']);
    await this.history.keep(tx, key, {
      subject: 'wallet',
      reason: settings.reason,
      before: { url: before?.url, timeoutMs: before?.timeoutMs },
      after: { url, timeoutMs, newSecret: secret && true },
    });
    return { url, timeoutMs, secret };
  }
}
