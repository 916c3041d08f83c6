import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Call } from '../access/call';
import type { VoidCause } from '../core/engine/events';
import type { SignedRules } from '../core/engine/rules';
import { loadRules } from '../core/formats/versions';
import type { Stretch } from '../core/odds/expected-return';
import { toSixPlaces } from '../core/odds/table-odds';
import { VOID_CAUSE_OF_ROUND } from '../games/store/round-log';
import { readCancellably } from '../platform/database/cancellable';
import { Database } from '../platform/database/database';
import { given, newestFirst } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { FairQueue } from '../platform/sharing/fair-queue';
import { Table } from '../tables/tables.entities';
import type { RtpQuery } from './odds-input.dto';
import { OddsService } from './odds.service';
import { compare } from './rtp-comparison';
import { judgeSideBets, SIDE_BET_TOTALS, type SideBetTotals } from './rtp-side-bets';
import type { RtpReportDto, TableRtpDto } from './rtp.dto';

const NOTE =
  'The theoretical return assumes the best play, from a fresh shoe, without counting. Players who make mistakes ' +
  'get less, so a busy table may well lie below its interval. A table above it pays more than its rules explain.';

const SCAN_LIMIT_MS = 60_000;
const POOL_FOR_TWO_SCANS = 8;

/** The finished rounds of one version of a table that ended in one way. Sums of money come as text, to stay exact. */
interface Totals {
  tableId: string;
  version: number;
  status: 'settled' | 'void';
  cause: VoidCause | null;
  rules: SignedRules;
  rounds: number;
  wagered: string;
  staked: string;
  returned: string;
  wageredSquared: number;
}

const totalsWith = (status: Totals['status'], cause: string) => `
  SELECT table_id AS "tableId", table_version AS version, status, ${cause} AS cause,
    count(*) AS rounds, sum(wagered) AS wagered, sum(staked) AS staked, sum(returned) AS returned,
    sum(wagered::float8 * wagered::float8) AS "wageredSquared"
  FROM rounds r
  WHERE operator_id = $4 AND table_id = ANY ($1) AND finished_at >= $2 AND finished_at < $3 AND status = '${status}'
  GROUP BY table_id, table_version, status, cause`;

// Voids are summed apart: with the look-up of their cause in it, the large sum would not run in parallel.
const TOTALS = `
  SELECT totals.*, v.settings -> 'rules' AS rules
  FROM (
    ${totalsWith('settled', 'NULL::text')} UNION ALL ${totalsWith('void', VOID_CAUSE_OF_ROUND)}
  ) AS totals
  JOIN table_versions v ON v.table_id = totals."tableId" AND v.version = totals.version
  ORDER BY totals.version`;

/** Each table's actual return beside the one that its rules promise. */
@Injectable()
export class RtpService implements OnModuleDestroy {
  private readonly scans: FairQueue;
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly odds: OddsService,
  ) {
    // Reports hold few of the connections that play needs, and an operator's reports only one.
    const atOnce = database.connections.pool.options.max >= POOL_FOR_TWO_SCANS ? 2 : 1;
    this.scans = new FairQueue({ atOnce, waiting: 64, waitMs: SCAN_LIMIT_MS });
  }

  async report(call: Call, query: RtpQuery): Promise<RtpReportDto> {
    const { operatorId } = call;
    const { data: tables, nextCursor } = await this.database.turns.run(call, () =>
      this.database.read(({ manager }) =>
        newestFirst(
          manager.createQueryBuilder(Table, 't').where(given({ operatorId, id: query.tableId })),
          query,
        ),
      ),
    );
    if (query.tableId !== undefined && tables.length === 0) throw Problem.notFound('table');
    const { mainGame, sideBets } = await this.scans.run(call, () => this.scan(call, tables, query));
    const data: TableRtpDto[] = [];
    for (const table of tables) {
      const isOwn = ({ tableId }: { tableId: string }) => tableId === table.id;
      data.push({
        ...(await this.judge(call, table, mainGame.filter(isOwn))),
        sideBets: judgeSideBets(sideBets.filter(isOwn)),
      });
    }
    return { data, nextCursor, note: NOTE };
  }

  onModuleDestroy(): void {
    this.stopping = true;
  }

  private scan({ signal, operatorId }: Call, tables: Table[], { from, to }: RtpQuery) {
    if (this.stopping) throw Problem.stopping();
    const scope = [tables.map(({ id }) => id), from ?? '-infinity', to ?? 'infinity', operatorId];
    return readCancellably(this.database, { signal, limitMs: SCAN_LIMIT_MS }, async (sql) => ({
      mainGame: await sql.query<Totals>(TOTALS, scope),
      sideBets: await sql.query<SideBetTotals>(SIDE_BET_TOTALS, scope),
    }));
  }

  private async judge(call: Call, table: Table, totals: Totals[]): Promise<Omit<TableRtpDto, 'sideBets'>> {
    const settled = totals.filter(({ status }) => status === 'settled');
    const voided = totals.filter(({ status }) => status === 'void');
    const stretches: Stretch[] = [];
    const versions: TableRtpDto['versions'] = [];
    for (const { version, rounds, rules, wagered, wageredSquared } of settled) {
      const odds = await this.odds.ofRound(call, loadRules(rules));
      stretches.push({ ...odds, wagered: Number(wagered), wageredSquared });
      versions.push({
        version,
        rounds,
        wagered: BigInt(wagered),
        theoreticalRtpPercent: toSixPlaces(100 - odds.houseEdgePercent),
      });
    }
    const { id: tableId, name, currency, currencyDecimals, mode } = table;
    const sums = sumsOf(settled);
    const { rounds: voids, staked: voidStaked, returned: voidReturned } = sumsOf(voided);
    const voidsBy = (cause: VoidCause) => sumsOf(voided.filter((row) => row.cause === cause)).rounds;
    return {
      tableId,
      name,
      currency,
      currencyDecimals,
      mode,
      ...sums,
      voids,
      voidsByCause: { admin: voidsBy('admin'), no_bets: voidsBy('no_bets'), recovered: voidsBy('recovered') },
      voidStaked,
      voidReturned,
      ...compare(sums, stretches),
      versions,
    };
  }
}

function sumsOf(totals: Totals[]) {
  const money = (name: 'wagered' | 'staked' | 'returned') =>
    totals.reduce((sum, row) => sum + BigInt(row[name]), 0n);
  const rounds = totals.reduce((sum, row) => sum + row.rounds, 0);
  return { rounds, wagered: money('wagered'), staked: money('staked'), returned: money('returned') };
}
