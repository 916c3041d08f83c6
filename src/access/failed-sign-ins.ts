import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock/clock';
import { INSTALLATION } from '../platform/events/operational-event.entity';
import { hourOf, OperationalEvents } from '../platform/events/operational-events';
import type { EndedKey } from './authenticator';

/** For each operator, in an hour. Further addresses are counted together, so that a flood makes no more rows. */
const MOST_ADDRESSES = 20;

/** What a player's browser holds: a token, a link, a launch or a publishable key. A player's address is never kept. */
const OF_A_BROWSER = /^pb[tsrlp]_/;

/** Notes each secret that was refused. It only counts in memory, so a guesser causes no work for the database here. */
@Injectable()
export class FailedSignIns {
  private hour = 0;
  private readonly addresses = new Map<string, Set<string>>();

  constructor(
    private readonly events: OperationalEvents,
    private readonly clock: Clock,
  ) {}

  note(secret: string, from: string, ended?: EndedKey): void {
    const operatorId = ended?.operatorId ?? INSTALLATION;
    const ofBrowser = OF_A_BROWSER.test(secret);
    const cause = ended?.cause ?? (ofBrowser ? 'unknown_token' : 'unknown_key');
    const address = !ofBrowser && this.hasRoomFor(operatorId, from) ? from : undefined;
    this.events.note(operatorId, 'sign_in_failed', { cause, keyId: ended?.keyId, address });
  }

  private hasRoomFor(operatorId: string, address: string): boolean {
    const hour = hourOf(this.clock.date());
    if (hour !== this.hour) this.addresses.clear();
    this.hour = hour;
    const seen = this.addresses.get(operatorId) ?? new Set();
    if (seen.size < MOST_ADDRESSES) this.addresses.set(operatorId, seen.add(address));
    return seen.has(address);
  }
}
