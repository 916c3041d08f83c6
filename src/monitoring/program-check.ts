import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from '../platform/clock/clock';
import { INSTALLATION } from '../platform/events/operational-event.entity';
import { HOUR_MS, OperationalEvents } from '../platform/events/operational-events';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { differences, digestOf, MANIFEST, manifestOf } from '../platform/program-digest';
import { Repeater } from '../platform/repeater';
import { PACKAGE_ROOT, VERSION } from '../platform/version';
import { MOST_FILES, type ProgramCheckDto } from './version.dto';

const CHECK_EVERY_MS = 24 * HOUR_MS;
const LEAST_PAUSE_MS = 1000;

/** Compares the program's files with the manifest that its build wrote. A mismatch is reported, and play goes on. */
@Injectable()
export class ProgramCheck implements OnModuleDestroy {
  private readonly root = PACKAGE_ROOT;
  private readonly daily: Repeater;
  /** Read once, so that whoever changes a file later gains nothing by changing the manifest too. Null if there is none. */
  private expected?: string | null;
  private last: ProgramCheckDto | null = null;
  private running: Promise<ProgramCheckDto> | null = null;
  private endedMs = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly events: OperationalEvents,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    this.daily = new Repeater('checking the program', log, () => this.check().then(() => CHECK_EVERY_MS));
    metrics.gauge(
      'pitboss_program_intact',
      "1 if the program's files were as built, at the last check.",
      async () => Number((await this.latest()).intact),
    );
  }

  /** For the server: checks now, and then daily. */
  async start(): Promise<void> {
    const { digest } = await this.latest();
    this.events.note(INSTALLATION, 'instance_started', { version: VERSION, digest });
    this.daily.runWithin(CHECK_EVERY_MS);
  }

  async latest(): Promise<ProgramCheckDto> {
    return this.last ?? this.check();
  }

  /** Callers share a check, and checks keep a distance, since each reads every file. */
  check(): Promise<ProgramCheckDto> {
    return (this.running ??= this.nextCheck().finally(() => {
      this.running = null;
      this.endedMs = performance.now();
    }));
  }

  onModuleDestroy(): Promise<void> {
    return this.daily.stop();
  }

  private async nextCheck(): Promise<ProgramCheckDto> {
    await sleep(Math.max(0, this.endedMs + LEAST_PAUSE_MS - performance.now()));
    if (this.expected === undefined)
      this.expected = await readFile(join(this.root, MANIFEST), 'utf8').catch(() => null);
    const { expected } = this;
    const found = await manifestOf(this.root);
    const digest = digestOf(found);
    const intact = found === expected;
    const files = expected === null ? [MANIFEST] : differences(expected, found).slice(0, MOST_FILES);
    if (!intact) {
      this.log.error({ digest, files }, "the program's files are not those that were built");
      this.events.note(INSTALLATION, 'program_mismatch', { version: VERSION, digest, files });
    }
    const builtDigest = expected === null ? null : digestOf(expected);
    return (this.last = { digest, intact, checkedAt: this.clock.date().toISOString(), builtDigest, files });
  }
}
