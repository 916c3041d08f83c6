import { Injectable } from '@nestjs/common';
import { LessThan, Raw } from 'typeorm';
import type { Credential } from '../access/credential';
import { Database } from '../platform/database/database';
import {
  given,
  mapPage,
  numberCursor,
  pageFrom,
  pageOfAll,
  type Page,
  type PageQuery,
} from '../platform/paging';
import { PlayersService } from '../players/players.service';
import { playMoneyOf } from '../tables/play-money';
import { openStakesOf } from './open-stakes';
import { totalsOf } from './player-totals';
import type { PlayerTotalsDto } from './totals.dto';
import {
  viewEntry,
  type LedgerEntryDto,
  type LedgerQuery,
  type MoneyQuery,
  type WalletDto,
} from './wallet.dto';
import { LedgerEntry, Wallet } from './wallets.entities';

@Injectable()
export class WalletsService {
  constructor(
    private readonly database: Database,
    private readonly players: PlayersService,
  ) {}

  list(credential: Credential, playerId: string, query: PageQuery): Promise<Page<WalletDto>> {
    return this.database.read(async (connection) => {
      await this.players.find(connection, credential, playerId);
      const wallets = await connection.manager.find(Wallet, {
        where: { playerId },
        order: { currency: 'ASC' },
      });
      const playMoney = await playMoneyOf(connection, credential.operatorId);
      const openStakes = await openStakesOf(connection, credential.operatorId, playerId);
      return mapPage(pageOfAll(wallets, query), ({ currency, currencyDecimals, balance }) => ({
        currency,
        currencyDecimals,
        playMoney: playMoney.has(currency),
        balance,
        openStakes: openStakes.get(currency) ?? 0,
      }));
    });
  }

  totals(credential: Credential, playerId: string, query: MoneyQuery): Promise<Page<PlayerTotalsDto>> {
    return this.database.read(async (connection) => {
      await this.players.find(connection, credential, playerId);
      return pageOfAll(await totalsOf(connection, credential.operatorId, playerId, query), query);
    });
  }

  entries(credential: Credential, playerId: string, query: LedgerQuery): Promise<Page<LedgerEntryDto>> {
    return this.database.read(async (connection) => {
      await this.players.find(connection, credential, playerId);
      const before = numberCursor(query);
      const { currency, roundId, limit, from = '-infinity', to = 'infinity' } = query;
      const where = given({
        playerId,
        currency,
        roundId,
        // The planner takes a CASE to pass half of the rows, so it goes back along the player's index and stops at a page.
        at: Raw((at) => `CASE WHEN ${at} >= :from THEN ${at} < :to END`, { from, to }),
        id: before === null ? undefined : LessThan(before),
      });
      const entries = await connection.manager.find(LedgerEntry, {
        where,
        order: { id: 'DESC' },
        take: limit + 1,
      });
      return mapPage(
        pageFrom(entries, query, (entry) => String(entry.id)),
        viewEntry,
      );
    });
  }
}
