import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { noteBalance } from '../../funding/balances';
import { Courier } from '../../funding/courier';
import { OperatorWallet } from '../../funding/funding.entities';
import { problemOf, WalletClient, type StoredCall } from '../../funding/wallet-client';
import { Clock } from '../../platform/clock/clock';
import type { Transaction } from '../../platform/database/database';
import { Log } from '../../platform/log';
import { Problem } from '../../platform/problems/problem';
import { Session } from '../games.entities';
import { GamesService, WalletBehind, type PlayRequest, type PlayResult } from '../games.service';
import { DEBIT_LIFE_MS, dropDebit, playDebit, playOrAskDebit, type DebitFailure } from '../play/debits';
import { BalanceNeeded, type Enquiry } from './enquiry';
import type { Account, Funding } from './funding';

const WAIT_MS = { first: 10, longest: 500 };

/** The operator keeps the wallet: commit the intent, call with nothing held, and commit the cards with the confirmation. */
@Injectable()
export class OperatorFunding implements Funding {
  constructor(
    private readonly games: GamesService,
    private readonly wallet: WalletClient,
    private readonly courier: Courier,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async open(
    tx: Transaction,
    { sessionId, player, table, walletToken, playing }: Account,
    enquiry: Enquiry,
  ): Promise<void> {
    const { operatorId, id: tableId, currency } = table;
    const session = { operatorId, id: sessionId };
    if (walletToken !== undefined)
      await tx.manager.update(Session, session, {
        sealedWalletToken: this.wallet.sealToken(walletToken, sessionId),
      });
    // An open round is played out whatever the wallet does.
    if (playing) return;
    const account = { operatorId, playerId: player.id, currency };
    if (enquiry.heard) return noteBalance(tx, account, enquiry.heard, this.clock.date());

    const { sealedWalletToken } = await tx.manager.findOneByOrFail(Session, session);
    if (!sealedWalletToken) {
      const detail =
        "walletToken is required, since this table stakes from the operator's wallet. Send the token by which that knows the player.";
      throw Problem.invalid('/walletToken', detail);
    }
    const wallet = await tx.manager.findOneByOrFail(OperatorWallet, { operatorId });
    throw new BalanceNeeded({
      ...account,
      externalId: player.externalId,
      sessionId,
      sealedWalletToken,
      tableId,
      wallet,
    });
  }

  async play(request: PlayRequest): Promise<PlayResult> {
    const asked = await this.askWhenPaidUp(request);
    if (asked.type !== 'asked') return asked;
    const { debit } = asked;
    const answer = await this.wallet.send(debit);
    if (answer.outcome !== 'confirmed') {
      await this.drop(request, debit, { refused: answer.outcome === 'refused', error: answer.error });
      throw problemOf(answer);
    }
    const { balance } = answer;
    let result: PlayResult | undefined;
    try {
      return (result = await this.games.play(request, (move) =>
        playDebit(move, request.command, debit.id, balance),
      ));
    } finally {
      if (result?.type !== 'played')
        await this.drop(request, debit, {
          refused: false,
          error: 'The game did not take the stake.',
          balance,
        });
    }
  }

  /** A debit comes after all the player's earlier calls, so that winnings can be bet at once. */
  private async askWhenPaidUp(request: PlayRequest): ReturnType<GamesService['playOrAsk']> {
    const { token, command, claim } = request;
    const giveUpAtMs = performance.now() + DEBIT_LIFE_MS;
    // The last round's credit is usually still on its way. Waiting for it here spares a commit that would be turned down.
    if (command.type === 'bet' && command.bets.length > 0) await this.courier.idle(token);
    for (let waitMs = WAIT_MS.first; ; waitMs = Math.min(2 * waitMs, WAIT_MS.longest)) {
      try {
        return await this.games.playOrAsk(request, (move) =>
          playOrAskDebit(move, command, claim?.keyHash ?? null),
        );
      } catch (error) {
        if (!(error instanceof WalletBehind) || performance.now() > giveUpAtMs) throw error;
        const delivery = await this.courier.flush(token);
        if (delivery === 'failed') throw error;
        if (delivery === 'busy') await sleep(waitMs);
      }
    }
  }

  /** If this fails too, the debit is rolled back when its time is up. */
  private async drop({ token }: PlayRequest, { id }: StoredCall, failure: DebitFailure): Promise<void> {
    await this.games
      .changeFor(token, (move) => dropDebit(move, id, failure))
      .catch((error: unknown) => this.log.warn({ transactionId: id, error }, 'a debit is left to expire'));
  }
}
