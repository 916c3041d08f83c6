import { Injectable } from '@nestjs/common';
import { Operator } from '../access/access.entities';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { requireVersion } from '../platform/database/least-version';
import { viewOperator, type OperatorChangesDto, type OperatorDto } from './operator.dto';
import { knownTimeZone } from './time-zones';
import { noteTimeZoneChange } from './zone-changes';

/** What an operator sets for all its tables. None of it is signed. */
@Injectable()
export class OperatorSettingsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async get(id: string): Promise<OperatorDto> {
    return viewOperator(await this.database.read(({ manager }) => manager.findOneByOrFail(Operator, { id })));
  }

  async change(tx: Transaction, id: string, changes: OperatorChangesDto): Promise<OperatorDto> {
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
    return viewOperator({ ...before, ...settings });
  }

  /** Streams tell one change from the next by its date. */
  private dateAfter(last: Date | null): Date {
    return new Date(Math.max(this.clock.now(), (last?.getTime() ?? 0) + 1));
  }
}
