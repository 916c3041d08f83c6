import { TestWallet } from '../../bench/support/test-wallet';
import { checkWallet } from '../../src/funding/check/check-wallet';
import { CHECKS } from '../../src/funding/check/checks';
import { StandardProtocol } from '../../src/funding/standard-protocol';
import type { WalletProtocol } from '../../src/funding/wallet-protocol';
import { Outbound } from '../../src/platform/outbound/outbound';
import { newSigningSecret } from '../../src/platform/outbound/signature';
import { waitFor } from '../support';
import { START, TOKEN, useFaultyWallets } from './faulty-wallet';

const outbound = new Outbound({ allowPrivate: true });
afterAll(() => outbound.close());
const wire = new StandardProtocol(outbound);
const walletThat = useFaultyWallets();

const account = {
  playerId: 'p',
  externalId: 'ada',
  sessionId: 's',
  walletToken: TOKEN,
  tableId: 't',
  currency: 'EUR',
};

function check({ url, secrets }, options = {}, protocol: WalletProtocol = wire) {
  const endpoint = { url, secrets, timeoutMs: 60_000 };
  return checkWallet(protocol, { endpoint, account, amount: 100, expiredToken: 'old', ...options });
}

/** The protocol, with each call handed to `pass`. */
const through = (pass): WalletProtocol => ({ send: (...call) => pass(() => wire.send(...call)) });

const named = (report, wanted: string) =>
  report.checks.filter(({ result }) => result === wanted).map(({ name }) => name);

describe('a right wallet', () => {
  it('passes, and is left as it was', async () => {
    const wallet = await walletThat();
    const report = await check(wallet);
    expect(named(report, 'passed')).toEqual(CHECKS.map(({ name }) => name));
    expect([report.passed, report.balanceAfter, wallet.balance]).toEqual([true, START, START]);
  });

  it('is left with no open round, and sees nothing odd but the forged calls and the repeated debit', async () => {
    const wallet = await new TestWallet().start();
    wallet.secrets = [newSigningSecret()];
    wallet.setBalance('ada', 200);
    const report = await check(wallet).finally(() => wallet.stop());
    expect([report.passed, wallet.balanceOf('ada')]).toEqual([true, 200]);
    expect(wallet.finalViolations().filter((words) => !/signature is wrong|sent twice/.test(words))).toEqual(
      [],
    );
  });
});

describe('a wallet with one fault is told so, and is left as it was', () => {
  const FAULTS = [
    ['fails every debit', ['round'], 'A debit was not confirmed. The wallet answered 500.'],
    ['fails every credit', ['round'], 'A credit was not confirmed.'],
    ['answers with the old balance', ['round'], 'answered with the balance 1000, but left 900'],
    [
      'goes by the round',
      ['long_round'],
      'A second debit in the round should take 100, but the balance moved by 0',
    ],
    ['refuses a credit of 0', ['long_round'], 'A closing credit of 0 was not confirmed'],
    [
      'checks no signature',
      ['bad_signature'],
      'A debit call that was signed with another secret was confirmed',
    ],
    ['checks no signature of a credit', ['bad_signature'], 'A credit call that was signed'],
    ['reads only the first signature', ['two_signatures'], '401 bad_signature'],
    ['repeats a debit', ['repeated_debit'], 'should move no money, but the balance moved by -100'],
    ['repeats a credit', ['repeated_credit'], 'should add 100, but the balance moved by +400'],
    ['refuses a repeated credit', ['repeated_credit'], 'The same credit again was not confirmed'],
    ['overdraws', ['too_little_money'], 'the balance moved by -1001'],
    [
      'has its own word for too little',
      ['too_little_money'],
      'insufficient_funds. The wallet answered 400 no_money',
    ],
    ['refuses with no code', ['too_little_money', 'rollback_before_debit'], 'not with a word as "code"'],
    [
      'fails every rollback',
      ['rollback_after_debit', 'rollback_of_refused_debit'],
      'A rollback was not confirmed',
    ],
    ['ignores a rollback', ['rollback_after_debit'], 'A rollback should add 100'],
    [
      'repeats a rollback',
      ['rollback_after_debit', 'rollback_of_refused_debit'],
      'The same rollback again should move no money',
    ],
    ['refuses a repeated rollback', ['rollback_after_debit'], 'The same rollback again was not confirmed'],
    ['refuses an early rollback', ['rollback_before_debit'], '400 not_found'],
    [
      'forgets an early rollback',
      ['rollback_before_debit'],
      'A debit that came after its rollback should move no money',
    ],
    ['pays an early rollback', ['rollback_before_debit'], 'the balance moved by +100'],
    ['pays back a refused debit', ['rollback_of_refused_debit'], 'the balance moved by +1001'],
    [
      'wants a live token for a credit',
      ['expired_token'],
      'A credit with an expired token was not confirmed',
    ],
    [
      'wants a live token for a rollback',
      ['expired_token'],
      'A rollback with an expired token was not confirmed',
    ],
  ] as const;

  it.each(FAULTS)('%s', async (fault, failed, words) => {
    const wallet = await walletThat(fault);
    const report = await check(wallet);
    expect(named(report, 'failed')).toEqual(failed);
    expect(report.checks.find(({ name }) => name === failed[0]).detail).toContain(words);
    expect([report.passed, report.balanceAfter, wallet.balance]).toEqual([false, START, START]);
  });

  it('and each check has such a fault', () => {
    expect(new Set(FAULTS.map(([, [name]]) => name))).toEqual(new Set(CHECKS.map(({ name }) => name)));
  });

  it('pays twice only for repeats that overlap', async () => {
    const wallet = await walletThat();
    let sent = 0;
    let arrived = 0;
    const protocol = through((send) => (sent++, send()));
    wallet.before = () => arrived++;
    wallet.beforeNoting = () =>
      waitFor('all calls to arrive', () => arrived + wallet.violations.length === sent);
    expect(named(await check(wallet, {}, protocol), 'failed')).toEqual(['repeated_credit']);
    expect(wallet.balance).toBe(START);
  });
});

describe('when a check breaks off midway', () => {
  it('puts the balance back, whichever call loses its request or its answer', async () => {
    for (const applied of [false, true]) {
      for (let lost = 2, calls = Infinity; lost <= calls; lost++) {
        const wallet = await walletThat();
        calls = 0;
        const protocol = through(async (send) => {
          if (++calls !== lost) return send();
          if (applied) await send();
          return { outcome: 'unknown', error: 'Lost.' };
        });
        const { balanceAfter } = await check(wallet, {}, protocol);
        expect({ lost, balanceAfter, left: wallet.balance }).toEqual({
          lost,
          balanceAfter: START,
          left: START,
        });
      }
    }
  });

  it('says what is missing if no call can give it back, and goes no further', async () => {
    const wallet = await walletThat('fails every credit', 'fails every rollback');
    const report = await check(wallet);
    expect([report.balanceAfter, wallet.balance]).toEqual([900, 900]);
    expect(report.checks[0].calls[0]).toMatchObject({ type: 'debit', amount: 100, outcome: 'confirmed' });
    expect(report.checks[1].detail).toBe('The balance could not be put back.');
  });

  it('says so if the balance cannot be read any more', async () => {
    const wallet = await walletThat();
    wallet.before = ({ type }) => type === 'credit' && wallet.stop();
    expect(await check(wallet)).toMatchObject({ passed: false, balanceAfter: null });
  });

  it('leaves a deposit alone that came meanwhile', async () => {
    const wallet = await walletThat();
    wallet.before = ({ type }) => type === 'credit' && (wallet.balance += 5000);
    expect((await check(wallet)).balanceAfter).toBe(START + 5000);
  });

  it('finishes the present check when it is stopped', async () => {
    const [wallet, stop] = [await walletThat(), new AbortController()];
    wallet.before = ({ type }) => type === 'debit' && stop.abort();
    const report = await check(wallet, { signal: stop.signal });
    expect([report.passed, named(report, 'passed'), wallet.balance]).toEqual([false, ['round'], START]);
  });
});

it('moves no money if the first balance is unclear or too small', async () => {
  await expect(check(await walletThat('answers with text'))).rejects.toThrow('not with a whole number');
  await expect(check(await walletThat(), { amount: 501 })).rejects.toThrow('has 1000, and needs 1002');
});
