import { Injectable } from '@nestjs/common';
import { Operator } from '../access/access.entities';
import type { KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { requireVersion } from '../platform/database/least-version';
import { SettingsHistory } from '../platform/events/settings-history';
import { viewOperator, type OperatorChangesDto, type OperatorDto } from './operator.dto';
import { knownTimeZone } from './time-zones';
import { noteTimeZoneChange } from './zone-changes';

/** What an operator sets for all its tables. None of it is signed. */
@Injectable()
export class OperatorSettingsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly history: SettingsHistory,
  ) {}

  async get(id: string): Promise<OperatorDto> {
    return viewOperator(await this.database.read(({ manager }) => manager.findOneByOrFail(Operator, { id })));
  }

  async change(tx: Transaction, key: KeyCredential, changes: OperatorChangesDto): Promise<OperatorDto> {
    const id = key.operatorId;
    const newZone = changes.timeZone && (await knownTimeZone(tx, changes.timeZone));
    // An older program would go on taking bets.
    if (changes.play === 'stopped') await requireVersion(tx, id, 2);
    const before = await tx.manager.findOneOrFail(Operator, {
      where: { id },
      lock: { mode: 'for_no_key_update' },
    });
    const play = changes.play ?? before.play;
    const settings = {
      timeZone: newZone ?? before.timeZone,
      frameOrigins: [...new Set(changes.frameOrigins ?? before.frameOrigins)],
      hints: changes.hints ?? before.hints,
      links: changes.links ?? before.links,
      play,
      playChangedAt: play === before.play ? before.playChangedAt : this.dateAfter(before.playChangedAt),
    };
    await tx.manager.update(Operator, id, settings);
    if (settings.timeZone !== before.timeZone)
      await noteTimeZoneChange(tx, id, before.timeZone, this.clock.date());
    const after = { ...before, ...settings };
    await this.history.keep(tx, key, {
      subject: 'operator',
      reason: changes.reason,
      before: historyOf(before),
      after: historyOf(after),
    });
    return viewOperator(after);
  }

  /** Streams tell one change from the next by its date. */
  private dateAfter(last: Date | null): Date {
    return new Date(Math.max(this.clock.now(), (last?.getTime() ?? 0) + 1));
  }
}

function historyOf({ timeZone, frameOrigins, hints, links, play }: Operator) {
  return { timeZone, frameOrigins, hints, links, play };
}
