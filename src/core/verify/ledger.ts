import { movementsOf } from '../engine/money';
import type { Round } from '../engine/round';
import type { LogRecord } from '../fairness/records';
import { Fault } from './findings';
import type { Games, LoggedGame } from './games';
import type { Seats } from './seats';
import type { Listing, Lookup, Store } from './store';
import { WalletSum, type TransferRecord } from './wallet-sum';

/** The wallets of one currency that are followed. Those of an earlier `generation` are forgotten. */
interface Followed {
  wallets: number;
  generation: number;
}

/**
 * Adds up every wallet. A range does not show what came before it, so there a wallet is followed from a
 * transfer on, and only until a round is staked from a session whose player the range does not name.
 */
export class Ledger {
  /** Transfers whose balance had to be taken on trust, in a range. */
  readonly unchecked: { transfers: number };
  private readonly currencies: Map<string, Followed>;
  private readonly wallets: Lookup<WalletSum>;
  /** The keys of the wallets in which a transfer waits, so that `close` need not read the others. */
  private readonly waiting: Listing<string>;

  constructor(
    private readonly wholeLog: boolean,
    private readonly games: Games,
    private readonly seats: Seats,
    store: Store,
  ) {
    this.unchecked = store.value('onTrust', { transfers: 0 });
    this.currencies = store.value('currencies', new Map<string, Followed>());
    this.wallets = store.lookup('wallets', WalletSum);
    this.waiting = store.listing('waitingWallets');
  }

  transfer(transfer: TransferRecord): void {
    const { playerId, currency, balanceAfter, entryNumber } = transfer;
    const wallet = this.find(playerId, currency);
    if (!wallet) {
      this.unchecked.transfers++;
      if (this.seats.isSeated(playerId)) return;
      this.follow(new WalletSum(playerId, currency, balanceAfter, entryNumber));
      return;
    }
    wallet.waiting.push(transfer);
    this.settle(wallet);
    this.checkWaiting(wallet);
  }

  play({ events, currency, funding }: LogRecord<'round_finished'>, round: Round, game: LoggedGame): void {
    const touched = new Set<WalletSum>();
    for (const event of events) {
      if (!('amount' in event || 'returned' in event)) continue;
      for (const { sessionId, amount } of movementsOf([event], round)) {
        const playerId = this.games.playerOf(game.gameId, sessionId);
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
    for (const wallet of touched) this.settle(wallet);
  }

  /** Judges the transfers that still wait, and gives them, with how many wallets were followed to the end. */
  close(): { wallets: number; waiting: TransferRecord[] } {
    const waiting = this.waitingWallets().flatMap((wallet) => {
      this.settle(wallet);
      this.checkWaiting(wallet);
      return wallet.waiting;
    });
    return { wallets: [...this.currencies.values()].reduce((sum, { wallets }) => sum + wallets, 0), waiting };
  }

  private settle(wallet: WalletSum): void {
    wallet.settle(this.seats.leftOpenRound(wallet.playerId));
    const key = this.keyOf(wallet);
    if (wallet.waiting.length > 0) this.waiting.set(key, key);
    else this.waiting.delete(key);
  }

  /** Sorted, so that the first fault is the same in a store that was saved and loaded. */
  private waitingWallets(): WalletSum[] {
    return [...this.waiting.values()].sort().map((key) => this.wallets.get(key) as WalletSum);
  }

  private checkWaiting(wallet: WalletSum): void {
    const [transfer] = wallet.waiting;
    if (!transfer || this.seats.mayHaveOpenRound(wallet.playerId)) return;
    throw wallet.unexplained(transfer);
  }

  private forget(currency: string): void {
    const followed = this.followedIn(currency);
    if (followed.wallets === 0) return;
    for (const wallet of this.waitingWallets()) {
      if (wallet.currency !== currency) continue;
      this.unchecked.transfers += wallet.waiting.length;
      this.waiting.delete(this.keyOf(wallet));
    }
    followed.wallets = 0;
    followed.generation++;
  }

  private find(playerId: string, currency: string): WalletSum | undefined {
    const wallet = this.wallets.get(this.keyOf({ playerId, currency }));
    return wallet ?? (this.wholeLog ? this.follow(new WalletSum(playerId, currency, 0, 0)) : undefined);
  }

  private follow(wallet: WalletSum): WalletSum {
    this.wallets.set(this.keyOf(wallet), wallet);
    this.followedIn(wallet.currency).wallets++;
    return wallet;
  }

  private keyOf({ playerId, currency }: Pick<WalletSum, 'playerId' | 'currency'>): string {
    return `${playerId} ${currency} ${this.followedIn(currency).generation}`;
  }

  private followedIn(currency: string): Followed {
    let followed = this.currencies.get(currency);
    if (!followed) this.currencies.set(currency, (followed = { wallets: 0, generation: 0 }));
    return followed;
  }
}
