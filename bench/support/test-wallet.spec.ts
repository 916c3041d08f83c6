import { createHmac } from 'node:crypto';
import { TestWallet } from './test-wallet';

const KEY = Buffer.from('the key of the wallet under test');
const PLAYER = {
  playerId: 'p',
  externalId: 'ada',
  sessionId: 's',
  walletToken: 'w',
  tableId: 't',
  currency: 'USD',
};

let wallet: TestWallet;
beforeEach(async () => {
  wallet = await new TestWallet().start();
  wallet.secrets = [`whsec_${KEY.toString('base64')}`];
  wallet.setBalance('ada', 1000);
});
afterEach(() => wallet.stop());

async function send(type, fields, { key = KEY, id = fields.transactionId, ageSeconds = 0 } = {}) {
  const body = JSON.stringify({ ...PLAYER, ...fields });
  const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,old v1,${signature}`,
  };
  const response = await fetch(`${wallet.url}/${type}`, { method: 'POST', headers, body });
  return `${response.status} ${await response.text()}`;
}

const debit = (transactionId, roundId = 'r1', amount = 100, signing = {}) =>
  send('debit', { transactionId, roundId, amount, reason: 'bet' }, signing);
const credit = (transactionId, amount, roundClosed = true) =>
  send('credit', { transactionId, roundId: 'r1', amount, roundClosed });
const rollback = (transactionId, debitId, amount = 100) =>
  send('rollback', { transactionId, debitId, roundId: 'r1', amount });

describe('the test wallet', () => {
  it('applies each credit and rollback once, however often it comes', async () => {
    const answers = [
      await debit('d1'),
      await debit('d2'),
      await rollback('b', 'd2'),
      await rollback('b', 'd2'),
      await credit('c', 250),
      await credit('c', 250),
    ];
    expect(answers).toEqual([900, 800, 900, 900, 1150, 1150].map((balance) => `200 {"balance":${balance}}`));
    expect(wallet.finalViolations()).toEqual([]);
  });

  it('refuses a debit that is too large, or that its rollback has overtaken', async () => {
    expect(await debit('d1', 'r1', 1001)).toBe('402 {"code":"insufficient_funds"}');
    expect(await rollback('b', 'd2')).toBe('200 {"balance":1000}');
    expect(await debit('d2')).toBe('409 {"code":"rolled_back"}');
    expect(wallet.finalViolations()).toEqual([]);
  });

  it.each([
    [{ refuse: 'limit_reached' }, /^403 .*limit_reached/, 1000],
    [{ fail: 502 }, /^502 $/, 1000],
    ['nonsense', /^200 <html>/, 900],
    ['too much', /^200 .*x{1000}/, 900],
    ['drop', /^cut$/, 900],
  ] as const)('can be made to %j', async (fault, answer, balance) => {
    wallet.intercept = () => fault;
    expect(await debit('d').catch(() => 'cut')).toMatch(answer);
    expect(wallet.balanceOf('ada')).toBe(balance);
  });

  it.each([
    [/signature is wrong/, [() => debit('d2', 'r1', 100, { key: Buffer.from('other') })]],
    [/timestamp/, [() => debit('d2', 'r1', 100, { ageSeconds: 400 })]],
    [/amount is missing or wrong/, [() => debit('d2', 'r1', 0.5)]],
    [/another webhook-id/, [() => debit('d2', 'r1', 100, { id: 'other' })]],
    [/sent twice/, [() => debit('d')]],
    [/another body/, [() => credit('c', 0), () => credit('c', 1)]],
    [/second roundClosed/, [() => credit('c1', 0), () => credit('c2', 0)]],
    [/after roundClosed/, [() => credit('c1', 0), () => credit('c2', 5, false)]],
    [/no roundClosed/, [() => credit('c', 5, false)]],
    [/no debit stands/, [() => rollback('b', 'd'), () => credit('c', 0)]],
    [/second rollback/, [() => rollback('b1', 'd'), () => rollback('b2', 'd')]],
    [/does not match its debit/, [() => rollback('b', 'd', 99)]],
    [/^c .* later round r2/, [() => debit('d2', 'r2'), () => credit('c', 0)]],
    [/^b .* later round r2/, [() => debit('d2', 'r2'), () => rollback('b', 'd')]],
  ])('notices after a debit: %s', async (violation, calls) => {
    await debit('d');
    for (const call of calls) await call();
    expect(wallet.finalViolations()[0]).toMatch(violation);
  });
});
