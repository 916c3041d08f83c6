import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from '../platform/clock/clock';
import { Database, type Sql } from '../platform/database/database';
import { DatabaseMonitor } from '../platform/database/database-monitor';
import { INSTALLATION, type OUTAGE_CAUSES } from '../platform/events/operational-event.entity';
import { OperationalEvents } from '../platform/events/operational-events';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';

const BEAT_MS = 2000;
/** Three beats, so that one which is late is no outage. */
const LEAST_OUTAGE_MS = 3 * BEAT_MS;

/**
 * Every instance that could take play moves one shared heartbeat on. The first to find a gap in it stores the outage.
 * So it is stored once, and also if every instance was killed.
 */
@Injectable()
export class Outages implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly beating: Repeater;
  /** What has kept this instance from beating, should there be a gap. */
  private cause: (typeof OUTAGE_CAUSES)[number] = 'not_running';

  constructor(
    private readonly database: Database,
    private readonly monitor: DatabaseMonitor,
    private readonly clock: Clock,
    private readonly events: OperationalEvents,
    log: Log,
  ) {
    this.beating = new Repeater('keeping the heartbeat', log, () => this.beat().then(() => BEAT_MS));
  }

  onApplicationBootstrap(): void {
    this.beating.runWithin(0);
  }

  onModuleDestroy(): Promise<void> {
    return this.beating.stop();
  }

  private async beat(): Promise<void> {
    if (this.monitor.halted) return void (this.cause = 'halted');
    if (this.cannotCommit()) return;
    await this.database.lightTransaction((tx) => this.moveOn(tx));
    this.cause = 'database';
  }

  /** A beat is small, and waits for no standby. So it would get through where moves do not. */
  private cannotCommit(): boolean {
    const { abandoned, storageFaultMs } = this.database.connections;
    return abandoned.count > 0 || performance.now() - (storageFaultMs ?? -Infinity) < BEAT_MS;
  }

  private async moveOn(tx: Sql): Promise<void> {
    const [last] = await tx.query<{ at: Date | null }>('SELECT at FROM heartbeat FOR UPDATE SKIP LOCKED');
    // Another instance is beating.
    if (!last) return;
    const until = this.clock.date();
    await tx.query('UPDATE heartbeat SET at = greatest(at, $1)', [until]);
    if (!last.at || until.getTime() - last.at.getTime() < LEAST_OUTAGE_MS) return;
    const details = { cause: this.cause };
    await this.events.store(tx, [
      { operatorId: INSTALLATION, type: 'outage', at: last.at, until, count: 1, details },
    ]);
  }
}
