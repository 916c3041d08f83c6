import { waitFor } from '../../bench/support/processes';
import { TestWallet } from '../../bench/support/test-wallet';
import type { Casino } from './casino';
import { bodyOf } from './client';
import { Seat } from './seat';

/** An operator's own wallet, set at a casino that allows private URLs. */
export class OwnWallet extends TestWallet {
  private readonly externalIds = new Map<string, string>();

  constructor(private readonly casino: Casino) {
    super();
  }

  async connect() {
    await this.start();
    this.secrets = [(await this.set({ rotateSecret: true })).secret];
    return this;
  }

  /** The time limit is the longest, so that a busy machine causes no time-out. */
  set(settings = {}) {
    return bodyOf(
      this.casino.admin.put('/v1/operator/wallet', { url: this.url, timeoutMs: 10_000, ...settings }),
      200,
    );
  }

  table(settings = {}) {
    return this.casino.table({ funding: 'operator', ...settings });
  }

  sharedTable(settings = {}) {
    return this.casino.sharedTable({ funding: 'operator', ...settings });
  }

  async player(balance = 100_000) {
    const player = await this.casino.player({ balance: 0 });
    this.externalIds.set(player.id, player.externalId);
    this.setBalance(player.externalId, balance);
    return player;
  }

  trySit(table, player, more = {}) {
    const request = { playerId: player.id, tableId: table.id, walletToken: `token of ${player.id}`, ...more };
    return this.casino.operator.post('/v1/sessions', request);
  }

  async sit(table?, balance?: number) {
    table ??= await this.table();
    return new Seat(this.casino, await bodyOf(this.trySit(table, await this.player(balance)), 201));
  }

  moneyOf({ playerId }: Seat) {
    return this.balanceOf(this.externalIds.get(playerId));
  }

  /** A seat's calls but for `/balance`, as in `debit 1000 bet` and `credit 2000 closed`. */
  story({ playerId }: Seat) {
    return this.calls
      .filter(({ type, body }) => type !== 'balance' && body.playerId === playerId)
      .map(({ type, body }) =>
        `${type} ${body.amount} ${body.reason ?? (body.roundClosed ? 'closed' : '')}`.trim(),
      );
  }

  /** A seat's transactions, oldest first. */
  async transactions({ playerId }: Seat) {
    return (await this.casino.auditor.readAll(`/v1/wallet-transactions?playerId=${playerId}`)).reverse();
  }

  /** Waits until nothing is pending, of this seat's or at all. */
  paidUp(seat?: Seat) {
    const path = `/v1/wallet-transactions?status=pending${seat ? `&playerId=${seat.playerId}` : ''}`;
    return waitFor(
      'the wallet to have every call',
      async () => (await this.casino.auditor.read(path)).data.length === 0,
    );
  }

  /** Gives `fault` to the next `times` calls of this type. */
  fail(type: string, fault, times = 1) {
    this.intercept = (call) => (call.type === type && times-- > 0 ? fault : undefined);
  }

  /** Keeps the next call of this type waiting, until it is released with or without a fault. */
  stall(type: string) {
    let release, arrive;
    const released = new Promise((resolve) => (release = resolve));
    const arrived = new Promise((resolve) => (arrive = resolve));
    this.intercept = (call) => {
      if (call.type !== type) return undefined;
      this.intercept = undefined;
      arrive(call.body);
      return released;
    };
    return { arrived, release };
  }
}

/** A wallet for the tests of this file or `describe`. After each test it is sound again, and must have seen no violation. */
export function useOwnWallet(casino: Casino) {
  const wallet = new OwnWallet(casino);
  beforeAll(async () => void (await wallet.connect()));
  afterEach(() => {
    wallet.intercept = undefined;
    expect(wallet.violations.splice(0)).toEqual([]);
  });
  afterAll(() => wallet.stop());
  return wallet;
}
