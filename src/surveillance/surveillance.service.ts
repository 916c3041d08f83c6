import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Call } from '../access/call';
import { betsByCount } from '../core/surveillance/bets-by-count';
import { Database } from '../platform/database/database';
import { LongReads } from '../platform/database/long-reads';
import { pageFrom, readCursor } from '../platform/paging';
import { acceptPeriod, type Period } from '../platform/period';
import { Problem } from '../platform/problems/problem';
import type { RequestWarning } from '../platform/warnings';
import { periodOf } from '../rollups/bounds';
import type { BetsByCountDto, BetsByCountQuery } from './bets-by-count.dto';
import { countedRounds } from './counted-rounds';
import { playerRows, type Position } from './player-rows';
import type { PlayerFiguresDto, PlayersReportDto, PlayersReportQuery } from './players-report.dto';
import { Reviewer } from './reviewer';
import type { StandingDto } from './standing.dto';

const MOST_BEHIND_MS = 5000;
/** Flags are worked out here, so a search for them reads so many players at a time. */
const SEARCHED_AT_ONCE = 500;

const BEHIND: RequestWarning = {
  code: 'report_behind',
  detail: 'Earlier play is still being read, so rounds after completeUntil are missing. Ask again later.',
};

@Injectable()
export class SurveillanceService implements OnModuleDestroy {
  private readonly reads: LongReads;

  constructor(
    private readonly database: Database,
    private readonly reviewer: Reviewer,
  ) {
    this.reads = new LongReads(database, 1);
  }

  async players(call: Call, query: PlayersReportQuery): Promise<PlayersReportDto> {
    const { flag, flagged, limit } = query;
    if (flag && flagged === false)
      throw Problem.invalid('/flag', 'A row with a flag is flagged. Leave out flag, or flagged.');
    const [playerId, currency] = readCursor(query, /^(\w{1,40}) ([A-Z]{3,10})$/) ?? [];
    const { period, standing } = await this.prepare(call, query);

    const filter = {
      ...period,
      tableId: query.tableId,
      playerId: query.playerId,
      mayBeFlagged: Boolean(flag ?? flagged),
    };
    const atOnce = flag || flagged !== undefined ? SEARCHED_AT_ONCE : limit + 1;
    const wanted = ({ rounds, flags }: PlayerFiguresDto) =>
      rounds > 0 &&
      (!flag || flags.includes(flag)) &&
      (flagged === undefined || flagged === flags.length > 0);
    const rows: PlayerFiguresDto[] = [];
    let after: Position | null = playerId && currency ? { playerId, currency } : null;
    do {
      const from: Position | null = after;
      const read: PlayerFiguresDto[] = await this.reads.run(call, (sql) =>
        playerRows(sql, call.operatorId, filter, from, atOnce),
      );
      rows.push(...read.filter(wanted));
      after = read[atOnce - 1] ?? null;
    } while (after && rows.length <= limit);
    return { ...pageFrom(rows, query, (row) => `${row.playerId} ${row.currency}`), ...standing };
  }

  async betsByCount(call: Call, playerId: string, query: BetsByCountQuery): Promise<BetsByCountDto> {
    const { period, standing } = await this.prepare(call, { ...query, playerId });
    const { rounds, ...rest } = await this.reads.run(call, (sql) =>
      countedRounds(sql, call.operatorId, playerId, period, query),
    );
    const points = rounds.map(({ finishedMs, tableId, trueCount, bet }) => ({
      finishedAt: new Date(finishedMs),
      tableId,
      trueCount,
      bet,
    }));
    return { playerId, ...rest, points, groups: betsByCount(rounds), ...standing };
  }

  onModuleDestroy(): void {
    this.reads.close();
  }

  /** Checks what the request names, and brings the review up to date. */
  private async prepare(
    call: Call,
    query: Pick<PlayersReportQuery, 'playerId' | 'tableId' | 'from' | 'to'>,
  ): Promise<{ period: Period; standing: StandingDto }> {
    const { database } = this;
    const period = await database.turns.run(call, async () => {
      await this.mustExist(call, 'player', query.playerId);
      await this.mustExist(call, 'table', query.tableId);
      return periodOf(database, call.operatorId, query);
    });
    acceptPeriod(call.reply, period);
    const neededMs = Math.min(database.clock.now() - MOST_BEHIND_MS, period.to?.getTime() ?? Infinity);
    const standing = await this.reviewer.catchUp(call);
    const behind = standing.completeUntil.getTime() < neededMs;
    return { period, standing: behind ? { ...standing, warnings: [BEHIND] } : standing };
  }

  private async mustExist({ operatorId }: Call, what: 'player' | 'table', id?: string): Promise<void> {
    if (id === undefined) return;
    const statement = `SELECT FROM ${what}s WHERE id = $2 AND operator_id = $1`;
    if ((await this.database.query(statement, [operatorId, id])).length === 0) throw Problem.notFound(what);
  }
}
