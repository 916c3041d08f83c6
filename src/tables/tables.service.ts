import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Credential, KeyCredential } from '../access/credential';
import { rulesOf } from '../core/engine/presets';
import { smallestBetStep } from '../core/engine/rules';
import { TABLE_SETTINGS } from '../core/fairness/records';
import { oldestForm } from '../core/shapes';
import { headingOf } from '../operators/report-heading';
import type { ChangesQuery, ReportPage } from '../operators/report-page';
import { PLAY_MONEY } from '../platform/built-in-currencies';
import { Clock } from '../platform/clock/clock';
import { Database, type Connection, type Transaction } from '../platform/database/database';
import { newId } from '../platform/ids';
import { given, newestFirst, type Page } from '../platform/paging';
import { found, Problem } from '../platform/problems/problem';
import { Recorder } from '../records/recorder';
import { CurrenciesService } from './currencies.service';
import { withFullPays } from './side-bets.dto';
import { changesOf } from './table-changes';
import { checkIfMatch } from './table-etag';
import { playMoneyOf, TAKES_GUESTS } from './play-money';
import type { NewTableDto, TableChangesDto, TableQuery } from './table-input.dto';
import { checkTable, settingsOf } from './table-settings';
import { showTable, showTables } from './table-view';
import type { TableChangeDto, TableDto } from './table.dto';
import { Table, TableVersion } from './tables.entities';

const DECISION_SECONDS = { private: 86_400, shared: 30 };
const BETTING_SECONDS = 15;

@Injectable()
export class TablesService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly currencies: CurrenciesService,
  ) {}

  async create(tx: Transaction, key: KeyCredential, input: NewTableDto): Promise<TableDto> {
    const { operatorId, keyId } = key;
    const { name, currency, minBet, maxBet, preset = 'standard', seating = 'private' } = input;
    const rules = rulesOf(preset, input.rules);
    const now = this.clock.date();
    const table: Table = {
      id: newId('tbl'),
      operatorId,
      version: 1,
      name,
      currency,
      currencyDecimals: await this.currencies.decimalsOf(tx, operatorId, currency),
      minBet,
      maxBet,
      betStep: input.betStep ?? smallestBetStep(rules),
      preset,
      rules,
      sideBets: withFullPays(input.sideBets ?? []),
      seating,
      mode: input.mode ?? (currency === PLAY_MONEY ? 'sandbox' : 'live'),
      status: 'open',
      funding: input.funding ?? 'pitboss',
      bettingSeconds: input.bettingSeconds ?? BETTING_SECONDS,
      decisionSeconds: input.decisionSeconds ?? DECISION_SECONDS[seating],
      minRoundSeconds: input.minRoundSeconds ?? 0,
      createdAt: now,
      updatedAt: now,
    };
    checkTable(table);
    // The sandbox may be funded by the operator, to try a wallet out.
    if (
      table.funding === 'operator' &&
      table.mode === 'live' &&
      (await playMoneyOf(tx, operatorId)).has(currency)
    )
      throw Problem.invalid('/funding', `funding must be pitboss, since ${currency} is play money.`);
    if (table.funding === 'operator') await requireWallet(tx, operatorId);
    await tx.manager.insert(Table, table);
    await this.recordVersion(tx, table, keyId);
    return showTable(tx, key, table);
  }

  async change(
    tx: Transaction,
    key: KeyCredential,
    id: string,
    { reason, ...changes }: TableChangesDto,
    ifMatch?: string,
  ): Promise<TableDto> {
    const { operatorId, keyId } = key;
    const before = found(
      await tx.manager.findOne(Table, { where: { operatorId, id }, lock: { mode: 'for_no_key_update' } }),
      'table',
    );
    if (ifMatch !== undefined) checkIfMatch(ifMatch, before);
    const table: Table = {
      ...before,
      ...changes,
      rules: { ...before.rules, ...changes.rules },
      sideBets: changes.sideBets ? withFullPays(changes.sideBets) : before.sideBets,
    };
    checkTable(table);
    if (!isDeepStrictEqual(table, { ...before })) {
      table.version++;
      table.updatedAt = new Date(Math.max(this.clock.now(), before.updatedAt.getTime()));
      await tx.manager.update(Table, id, table);
      await this.recordVersion(tx, table, keyId, reason);
    }
    return showTable(tx, key, table);
  }

  /** The table, if this credential may see it. */
  async find({ manager }: Connection, credential: Credential, id: string): Promise<Table> {
    if (credential.role === 'player' && credential.tableId !== id) throw Problem.notFound('table');
    return found(await manager.findOneBy(Table, { operatorId: credential.operatorId, id }), 'table');
  }

  get(credential: Credential, id: string): Promise<TableDto> {
    return this.database.read(async (connection) => {
      const table = await this.find(connection, credential, id);
      return showTable(connection, credential, table);
    });
  }

  list(credential: Credential, query: TableQuery): Promise<Page<TableDto>> {
    const { operatorId } = credential;
    const { status, seating, currency } = query;
    return this.database.read(async (connection) => {
      const tables = connection.manager
        .createQueryBuilder(Table, 't')
        .where(given({ operatorId, status, seating, currency }));
      if (credential.role === 'publishable') tables.andWhere(TAKES_GUESTS);
      const page = await newestFirst(tables, query);
      return { ...page, data: await showTables(connection, credential, page.data) };
    });
  }

  changes(credential: Credential, tableId: string, query: ChangesQuery): Promise<ReportPage<TableChangeDto>> {
    return this.database.read(async (connection) => {
      const table = await this.find(connection, credential, tableId);
      const heading = await headingOf(connection, credential.operatorId, query, this.clock.date());
      return { ...heading, ...(await changesOf(connection, table, query)) };
    });
  }

  private async recordVersion(tx: Transaction, table: Table, keyId: string, reason?: string): Promise<void> {
    const { id: tableId, operatorId, version, updatedAt: at } = table;
    await tx.manager.insert(TableVersion, {
      tableId,
      version,
      operatorId,
      keyId,
      at,
      settings: settingsOf(table),
      reason,
    });
    await this.recorder.write(tx, operatorId, at, {
      type: 'table_changed',
      tableId,
      tableVersion: version,
      keyId,
      ...oldestForm(TABLE_SETTINGS, table),
    });
  }
}

async function requireWallet(tx: Transaction, operatorId: string): Promise<void> {
  if ((await tx.query('SELECT FROM operator_wallets WHERE operator_id = $1', [operatorId])).length > 0)
    return;
  throw Problem.invalid(
    '/funding',
    'funding can be operator only when there is a wallet to call. Set it with PUT /v1/operator/wallet.',
  );
}
