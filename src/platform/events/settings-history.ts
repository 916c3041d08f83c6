import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { Clock } from '../clock/clock';
import type { Sql } from '../database/database';
import { Field } from '../input/field';
import { reason } from '../input/kinds';
import type { EventDetails, Settings } from './operational-event.entity';
import { OperationalEvents } from './operational-events';

type Change = Pick<EventDetails, 'reason'> & Required<Pick<EventDetails, 'subject' | 'before' | 'after'>>;

export const ChangeReasonField = () =>
  Field(reason(), { about: 'Why. It is kept with the event `settings_changed`.', optional: true });

/** Who changed the settings that no record signs, and from what. */
@Injectable()
export class SettingsHistory {
  constructor(
    private readonly events: OperationalEvents,
    private readonly clock: Clock,
  ) {}

  /** Keeps the settings that differ, in the change's own commit. Auditors read them, so leave out secrets. */
  async keep(
    tx: Sql,
    { operatorId, keyId }: { operatorId: string; keyId: string },
    change: Change,
  ): Promise<void> {
    const [before, after] = [plain(change.before), plain(change.after)];
    for (const name in before) {
      if (!isDeepStrictEqual(before[name], after[name])) continue;
      delete before[name];
      delete after[name];
    }
    if (Object.keys({ ...before, ...after }).length === 0) return;
    const at = this.clock.date();
    const details = { ...change, keyId, before, after };
    await this.events.store(tx, [{ operatorId, type: 'settings_changed', at, until: at, count: 1, details }]);
  }
}

/** As it will be stored: a request's classes and undefined fields make no difference. */
function plain(settings: Settings): Settings {
  return JSON.parse(JSON.stringify(settings)) as Settings;
}
