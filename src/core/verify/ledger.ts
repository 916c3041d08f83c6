import { movementsOf } from '../engine/money';
import type { Round } from '../engine/round';
import type { LogRecord } from '../fairness/records';
import { Fault } from './findings';
import type { LoggedGame } from './games';
import type { Seats } from './seats';
import { WalletSum, type TransferRecord } from './wallet-sum';

/**
 * Adds up every wallet. A range does not show what came before it, so there a wallet is followed from a
 * transfer on, and only until a round is staked from a session whose player the range does not name.
 */
export class Ledger {
  /** Transfers whose balance had to be taken on trust, in a range. */
  unchecked = 0;
  private readonly byCurrency = new Map<string, Map<string, WalletSum>>();

  constructor(
    private readonly wholeLog: boolean,
    private readonly seats: Seats,
  ) {}

  transfer(transfer: TransferRecord): void {
    const { playerId, currency, balanceAfter, entryNumber } = transfer;
    const wallet = this.find(playerId, currency);
    if (!wallet) {
      this.unchecked++;
      if (this.seats.isSeated(playerId)) return;
      this.walletsIn(currency).set(playerId, new WalletSum(playerId, currency, balanceAfter, entryNumber));
      return;
    }
    wallet.waiting.push(transfer);
    wallet.settle(this.seats.leftOpenRound(playerId));
    this.checkWaiting(wallet);
  }

  play({ events, currency, funding }: LogRecord<'round_finished'>, round: Round, game: LoggedGame): void {
    const touched = new Set<WalletSum>();
    for (const event of events) {
      if (!('amount' in event || 'returned' in event)) continue;
      for (const { sessionId, amount } of movementsOf([event], round)) {
        const playerId = game.players.get(sessionId);
        if (playerId === undefined) {
          if (!game.joinedLate)
            throw new Fault('ledger', `Session ${sessionId} bets, but never opened in this game.`);
          return funding === 'operator' ? undefined : this.forget(currency);
        }
        // The operator's own wallet is not in the log.
        if (funding === 'operator') continue;
        const wallet = this.find(playerId, currency);
        wallet?.add({ amount, at: event.at, roundId: round.id });
        if (wallet) touched.add(wallet);
      }
    }
    for (const wallet of touched) wallet.settle(this.seats.leftOpenRound(wallet.playerId));
  }

  /** Judges the transfers that still wait, and gives every wallet that was followed to the end. */
  close(): WalletSum[] {
    const wallets = [...this.byCurrency.values()].flatMap((wallets) => [...wallets.values()]);
    for (const wallet of wallets) {
      wallet.settle(this.seats.leftOpenRound(wallet.playerId));
      this.checkWaiting(wallet);
    }
    return wallets;
  }

  private checkWaiting(wallet: WalletSum): void {
    const [transfer] = wallet.waiting;
    if (!transfer || this.seats.mayHaveOpenRound(wallet.playerId)) return;
    throw wallet.unexplained(transfer);
  }

  private forget(currency: string): void {
    for (const wallet of this.walletsIn(currency).values()) this.unchecked += wallet.waiting.length;
    this.byCurrency.delete(currency);
  }

  private find(playerId: string, currency: string): WalletSum | undefined {
    const wallets = this.walletsIn(currency);
    if (this.wholeLog && !wallets.has(playerId))
      wallets.set(playerId, new WalletSum(playerId, currency, 0, 0));
    return wallets.get(playerId);
  }

  private walletsIn(currency: string): Map<string, WalletSum> {
    let wallets = this.byCurrency.get(currency);
    if (!wallets) this.byCurrency.set(currency, (wallets = new Map<string, WalletSum>()));
    return wallets;
  }
}
