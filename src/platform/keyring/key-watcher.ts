import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../database/database';
import { Log } from '../log';
import { Repeater } from '../repeater';
import { Keyring } from './keyring';

const LOOK_EVERY_MS = 500;
const OBJECTION_LASTS_MS = 3000;

/** It does not wait for the standby: it is written again soon. */
const OBJECT = `UPDATE installation SET old_secret_seen_at = $1 RETURNING set_config('synchronous_commit', 'off', true)`;

/** Follows a rotation that no request has met yet, and tells of it. No commit depends on this. */
@Injectable()
export class KeyWatcher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly repeater: Repeater;
  private told: string;

  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly log: Log,
  ) {
    this.repeater = new Repeater('watching the keys', log, () => this.look());
    this.told = this.state;
  }

  onApplicationBootstrap(): void {
    this.repeater.runWithin(LOOK_EVERY_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.repeater.stop();
  }

  /** Whether an instance runs that could not unwrap new keys, since it started before `rotate-secret`. */
  async anyHasOldSecret(): Promise<boolean> {
    const since = this.database.clock.now() - OBJECTION_LASTS_MS;
    return (
      (await this.database.query('SELECT FROM installation WHERE old_secret_seen_at > $1', [since])).length >
      0
    );
  }

  private get state(): string {
    return `${this.keyring.status} ${this.keyring.signingKeyId}`;
  }

  private async look(): Promise<number> {
    await this.keyring.refresh().finally(() => this.tellChange());
    if (this.keyring.status === 'old_secret') await this.database.query(OBJECT, [this.database.clock.now()]);
    return LOOK_EVERY_MS;
  }

  private tellChange(): void {
    if (this.told === this.state) return;
    this.told = this.state;
    const { status, signingKeyId } = this.keyring;
    if (status === 'current') this.log.info({ signingKeyId }, 'the keys have been replaced');
    else if (status === 'old_secret')
      this.log.info({}, 'the secret has been rotated: start this instance with the new one next time');
    else
      this.log.error(
        {},
        'the keys have been replaced: start this instance again with the new PITBOSS_SECRET',
      );
  }
}
