import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/database';
import { openWallet } from '../../wallets/wallet-sql';
import { GamesService, type PlayRequest, type PlayResult } from '../games.service';
import { decide } from '../play/decide';
import type { Account, Funding } from './funding';

/** Pitboss keeps the wallet, so a stake is committed with its move. */
@Injectable()
export class PitbossFunding implements Funding {
  constructor(private readonly games: GamesService) {}

  open(
    tx: Transaction,
    { player, table: { operatorId, currency, currencyDecimals } }: Account,
  ): Promise<void> {
    return openWallet(tx, { playerId: player.id, currency, operatorId, currencyDecimals });
  }

  play(request: PlayRequest): Promise<PlayResult> {
    return this.games.play(request, (move) => decide(move, request.command));
  }
}
