import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database, type Sql, type Transaction } from '../platform/database/database';
import { forEachOperator } from '../platform/each-operator';
import { HOUR_MS, hourOf, OperationalEvents, type NewEvent } from '../platform/events/operational-events';
import { Log } from '../platform/log';
import { Problem } from '../platform/problems/problem';
import { Repeater } from '../platform/repeater';
import { MerkleLog } from '../records/merkle-log';
import { logSize } from '../records/stored-tree';
import { CurrenciesService } from '../tables/currencies.service';
import { findWins } from './find-wins';
import type { LargeWinsDto } from './large-wins.dto';
import { LargeWinWatch } from './monitoring.entities';

const RECORDS_AT_ONCE = 1000;
const PAUSE_MS = 2000;
/** For an operator. Further wins are only counted, so that a threshold which is too low cannot fill the database. */
const MOST_PER_HOUR = 100;

const BEHIND = `
  SELECT operator_id AS id FROM large_win_watches w
  WHERE thresholds::text <> '{}' AND next_index <= (SELECT max(log_index) FROM log_entries WHERE operator_id = w.operator_id)`;

const STORED_IN_HOUR = `
  SELECT count(*) FROM operational_events WHERE operator_id = $1 AND type = 'large_win' AND at >= $2 AND at < $3`;

/** Follows each operator's log for large wins, as a webhook does for events. So play pays nothing for it, and no crash loses one. */
@Injectable()
export class LargeWins implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly searching: Repeater;

  constructor(
    private readonly database: Database,
    private readonly events: OperationalEvents,
    private readonly currencies: CurrenciesService,
    private readonly merkleLog: MerkleLog,
    private readonly log: Log,
  ) {
    this.searching = new Repeater('searching for large wins', log, () => this.searchAll());
  }

  async get(operatorId: string): Promise<LargeWinsDto> {
    const watch = await this.database.read(({ manager }) => manager.findOneBy(LargeWinWatch, { operatorId }));
    return viewThresholds(watch?.thresholds ?? {});
  }

  /** Call `catchUp` first, so that earlier rounds are judged by the earlier thresholds. */
  async set(tx: Transaction, operatorId: string, input: LargeWinsDto): Promise<LargeWinsDto> {
    const thresholds: LargeWinWatch['thresholds'] = {};
    for (const [place, { currency, amount }] of input.thresholds.entries()) {
      const pointer = `/thresholds/${place}/currency`;
      if (currency in thresholds)
        throw Problem.invalid(pointer, `${currency} is named twice. Give it one amount.`);
      await this.currencies.decimalsOf(tx, operatorId, currency, pointer);
      thresholds[currency] = amount;
    }
    const watch = await lockWatch(tx, operatorId);
    const nextIndex = isWatching(watch) ? watch.nextIndex : await logSize(tx, operatorId);
    await tx.manager.upsert(LargeWinWatch, { operatorId, thresholds, nextIndex }, ['operatorId']);
    return viewThresholds(thresholds);
  }

  /** Takes in the rounds that have just ended. A longer backlog is left to the background. */
  async catchUp(operatorId: string): Promise<void> {
    await this.merkleLog.currentSize(operatorId);
    await this.searchOnce(operatorId);
  }

  onApplicationBootstrap(): void {
    this.searching.runWithin(PAUSE_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.searching.stop();
  }

  private async searchAll(): Promise<number> {
    const more = await forEachOperator(this.database, BEHIND, (id) => this.searchOnce(id));
    return more.includes(true) ? 0 : PAUSE_MS;
  }

  /** Tells whether there is more. The wins commit with the place in the log, so each is stored once. */
  private searchOnce(operatorId: string): Promise<boolean> {
    return this.database.lightTransaction(async (tx) => {
      const watch = await lockWatch(tx, operatorId);
      if (!isWatching(watch)) return false;
      const size = await logSize(tx, operatorId);
      const span = { from: watch.nextIndex, to: Math.min(size, watch.nextIndex + RECORDS_AT_ONCE) };
      if (span.from >= span.to) return false;
      await this.events.store(tx, await withinBound(tx, await findWins(tx, watch, span, this.log)));
      await tx.manager.update(LargeWinWatch, { operatorId }, { nextIndex: span.to });
      return span.to < size;
    });
  }
}

function lockWatch(
  { manager }: Pick<Transaction, 'manager'>,
  operatorId: string,
): Promise<LargeWinWatch | null> {
  return manager.findOne(LargeWinWatch, { where: { operatorId }, lock: { mode: 'for_no_key_update' } });
}

function isWatching(watch: LargeWinWatch | null): watch is LargeWinWatch {
  return Object.keys(watch?.thresholds ?? {}).length > 0;
}

function viewThresholds(thresholds: LargeWinWatch['thresholds']): LargeWinsDto {
  return { thresholds: Object.entries(thresholds).map(([currency, amount]) => ({ currency, amount })) };
}

/** Wins past the bound lose their details, and so share one row for each currency. */
async function withinBound(sql: Sql, wins: NewEvent[]): Promise<NewEvent[]> {
  const counts = new Map<number, number>();
  const bounded: NewEvent[] = [];
  for (const win of wins) {
    const hour = hourOf(win.at);
    const values = [win.operatorId, new Date(hour), new Date(hour + HOUR_MS)];
    const count =
      counts.get(hour) ?? (await sql.query<{ count: number }>(STORED_IN_HOUR, values))[0]?.count ?? 0;
    counts.set(hour, count + 1);
    bounded.push(count < MOST_PER_HOUR ? win : { ...win, details: { currency: win.details.currency } });
  }
  return bounded;
}
