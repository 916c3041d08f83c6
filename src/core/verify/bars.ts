import type { LogRecord } from '../fairness/records';
import type { Games } from './games';
import type { Lookup, Store } from './store';
import { CHANGE_TOLERANCE_MS } from './tables';

const MOST_LISTED = 1000;

/** A time in which a player may not bet. `until` is null while it has no end. */
interface Bar {
  kind: 'block' | 'exclusion';
  since: string;
  until: string | null;
}

interface Bet {
  playerId: string;
  roundId: string;
  betId: string;
  at: string;
}

export interface BarredBets {
  count: number;
  /** The first thousand. */
  bets: (Bet & Pick<Bar, 'kind' | 'since'>)[];
}

/** Finds the bets of blocked and excluded players. They are warnings: the log may still tell truly what happened. */
export class Bars {
  readonly found: BarredBets;
  private readonly bars: Lookup<Bar[]>;
  /** Each player's latest bet that drew no warning, in case a bar is logged later than it is dated. */
  private readonly lastBets: Lookup<Bet>;

  constructor(
    private readonly games: Games,
    store: Store,
  ) {
    this.found = store.value<BarredBets>('barredBets', { count: 0, bets: [] });
    this.bars = store.lookup('bars');
    this.lastBets = store.lookup('lastBets');
  }

  changeStatus({ playerId, status, at }: LogRecord<'player_changed'>): void {
    const block = this.bars.get(playerId)?.find(({ kind, until }) => kind === 'block' && until === null);
    if (block && status === 'active') block.until = at;
    if (!block && status === 'blocked') this.add(playerId, { kind: 'block', since: at, until: null });
  }

  exclude({ playerId, until, at }: LogRecord<'player_excluded'>): void {
    this.add(playerId, { kind: 'exclusion', since: at, until });
  }

  /** Doubles, splits and insurance are not looked at, since an open round is played out. */
  play({ gameId, roundId, events }: LogRecord<'round_finished'>): void {
    for (const event of events) {
      if (event.type !== 'bet_placed') continue;
      // In a range, the session may have opened before it.
      const playerId = this.games.playerOf(gameId, event.sessionId);
      if (playerId) this.check({ playerId, roundId, betId: event.betId, at: event.at });
    }
  }

  private add(playerId: string, bar: Bar): void {
    const bars = this.bars.get(playerId);
    if (bars) bars.push(bar);
    else this.bars.set(playerId, [bar]);
    const last = this.lastBets.get(playerId);
    if (last) this.check(last);
  }

  private check(bet: Bet): void {
    const { playerId, at } = bet;
    const bar = this.bars
      .get(playerId)
      ?.find(
        ({ since, until }) =>
          (until === null || at < until) && Date.parse(at) - Date.parse(since) > CHANGE_TOLERANCE_MS,
      );
    if (!bar) return void this.lastBets.set(playerId, bet);
    if (this.lastBets.get(playerId) === bet) this.lastBets.delete(playerId);
    this.found.count++;
    if (this.found.bets.length < MOST_LISTED)
      this.found.bets.push({ ...bet, kind: bar.kind, since: bar.since });
  }
}
