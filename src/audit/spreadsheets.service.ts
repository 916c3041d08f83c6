import { Injectable } from '@nestjs/common';
import { stakeWithSideBets } from '../core/engine/side-bets/registry';
import { sideBetSumsOf } from '../core/engine/side-bets/sums';
import { engineOfLog, readRound } from '../core/formats/versions';
import { unpackRound } from '../games/store/round-log';
import { Database } from '../platform/database/database';
import { ENTRIES_BY_TIME } from '../wallets/ledger-reader';
import { inBatches } from './batches';
import { csv, type Cell } from './csv';
import type { SpreadsheetQuery } from './period.dto';
import { sumOver } from './reconcile-rounds';
import { roundBatches, type AuditedRound } from './round-batches';

// Spreadsheets and scripts rest on these orders. Add at the end only.
export const ROUND_COLUMNS = [
  'roundId',
  'tableId',
  'tableName',
  'tableVersion',
  'shoeId',
  'status',
  'createdAt',
  'finishedAt',
  'currency',
  'currencyDecimals',
  'bets',
  'staked',
  'returned',
  'voidReason',
  'voidCause',
  'takenBack',
  'sideBetsStaked',
  'sideBetsReturned',
] as const;
export const CARD_COLUMNS = [
  'roundId',
  'shoeId',
  'order',
  'at',
  'to',
  'box',
  'hand',
  'shoePosition',
  'card',
] as const;
export const ENTRY_COLUMNS = [
  'entryId',
  'at',
  'playerId',
  'externalId',
  'type',
  'currency',
  'currencyDecimals',
  'amount',
  'balanceAfter',
  'roundId',
  'betId',
  'transferId',
  'reference',
  'adjustmentId',
  'adjustmentReason',
] as const;

type Row<Columns extends readonly string[]> = Record<Columns[number], Cell>;
type RoundDetails = Record<
  'tableId' | 'tableName' | 'tableVersion' | 'currencyDecimals' | 'voidReason',
  Cell
>;

const ENTRIES_PER_BATCH = 1000;

const ROUND_DETAILS = `t.id AS "tableId", t.name AS "tableName", r.table_version AS "tableVersion",
  t.currency_decimals AS "currencyDecimals", (SELECT reason FROM round_voids WHERE round_id = r.id) AS "voidReason"`;

/** Rounds, cards and ledger entries as CSV, oldest first. */
@Injectable()
export class SpreadsheetsService {
  constructor(private readonly database: Database) {}

  rounds(operatorId: string, query: SpreadsheetQuery): AsyncGenerator<string> {
    return csv(
      ROUND_COLUMNS,
      roundBatches<RoundDetails>(this.database, operatorId, query, ROUND_DETAILS),
      (row) => [roundRow(row)],
      query.keepText ? ['tableName', 'voidReason'] : [],
    );
  }

  cards(operatorId: string, query: SpreadsheetQuery): AsyncGenerator<string> {
    return csv(CARD_COLUMNS, roundBatches(this.database, operatorId, query), cardRows);
  }

  entries(operatorId: string, query: SpreadsheetQuery): AsyncGenerator<string> {
    const scan = { ...query, operatorId, lowestId: 0, size: ENTRIES_PER_BATCH };
    const batches = inBatches<Row<typeof ENTRY_COLUMNS> & { id: number; at: Date }>(
      this.database,
      ENTRIES_BY_TIME,
      scan,
    );
    return csv(
      ENTRY_COLUMNS,
      batches,
      (row) => [row],
      query.keepText ? ['externalId', 'reference', 'adjustmentReason'] : [],
    );
  }
}

function roundRow(row: AuditedRound & RoundDetails): Row<typeof ROUND_COLUMNS> {
  const events = unpackRound(row.moves);
  const round = readRound(events);
  const { id: roundId, shoeId, status, createdAt, finishedAt } = round;
  const staked = sumOver(round, (bet) => bet.staked);
  const returned = sumOver(round, (bet) => bet.returned);
  const sideBets = sideBetSumsOf(round);
  return {
    ...row,
    roundId,
    shoeId,
    status,
    createdAt,
    finishedAt,
    bets: round.bets.length,
    staked,
    returned,
    voidCause: events.findLast((event) => event.type === 'round_voided')?.cause ?? null,
    takenBack: events.reduce(
      (sum, event) => sum + (event.type === 'bet_withdrawn' ? stakeWithSideBets(event) : 0),
      0,
    ),
    sideBetsStaked: sideBets.reduce((sum, ofKind) => sum + ofKind.staked, 0),
    sideBetsReturned: sideBets.reduce((sum, ofKind) => sum + ofKind.returned, 0),
  };
}

/** The log holds no face-down card's value, so neither can this. */
function cardRows({ moves }: AuditedRound): Row<typeof CARD_COLUMNS>[] {
  const events = unpackRound(moves);
  engineOfLog(events);
  const shoeId = events.find((event) => event.type === 'deal_started')?.shoeId ?? null;
  const turned = new Map(
    events.filter((event) => event.type === 'card_revealed').map((event) => [event.shoePosition, event.card]),
  );
  return events
    .filter((event) => event.type === 'card_dealt')
    .map((dealt, index) => ({
      ...dealt,
      shoeId,
      order: index + 1,
      card: dealt.card ?? turned.get(dealt.shoePosition) ?? null,
    }));
}
