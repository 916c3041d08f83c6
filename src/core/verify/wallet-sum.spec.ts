import { WalletSum } from './wallet-sum';

const at = (seconds) => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds)).toISOString();

/** A wallet of 1000 with a deposit of 50 at second 10, after these entries of rounds, by their seconds. */
function walletAfter(entryNumber, balanceAfter, entries) {
  const wallet = new WalletSum('ply_1', 'USD', 1000, 1);
  wallet.waiting.push({
    type: 'transfer',
    transferId: 'trf_1',
    kind: 'deposit',
    amount: 50,
    at: at(10),
    entryNumber,
    balanceAfter,
  });
  for (const [second, amount] of Object.entries(entries))
    wallet.add({ amount, at: at(second), roundId: 'rnd_1' });
  wallet.settle(false);
  return wallet;
}

it("places a transfer between a round's stake and its payout", () => {
  expect(walletAfter(3, 950, { 5: -100, 15: 200 })).toMatchObject({ balance: 1150n, waiting: [] });
});

it('lets a deposit made during a round cover a double', () => {
  expect(walletAfter(3, 525, { 5: -525, 15: -525 }).balance).toBe(0n);
  expect(() => walletAfter(3, 524, { 5: -526, 15: -526 })).toThrow('did not cover its stake of 526');
});

it('stays exact while a wallet is past 2^53', () => {
  const there = { 1: Number.MAX_SAFE_INTEGER, 2: 2, 3: -Number.MAX_SAFE_INTEGER };
  expect(walletAfter(5, 1052, there)).toMatchObject({ balance: 1052n, waiting: [] });
  expect(() => walletAfter(5, 1053, there)).toThrow('adds up to 1052');
});

it('refuses a transfer that takes the place of an earlier entry', () => {
  expect(() => walletAfter(1, 50, {})).toThrow('as entry 1, but had 1 entries before it');
});

it('does not let a transfer wait for ever for entries that never come', () => {
  expect(walletAfter(1000, 9999, { 5: -100 }).waiting).toHaveLength(1);
  expect(() => walletAfter(1000, 9999, { 5: -100, 100: -100 })).toThrow('no transfer or round explains');
});
