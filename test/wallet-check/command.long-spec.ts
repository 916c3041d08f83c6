import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSigningSecret } from '../../src/platform/outbound/signature';
import { Instance, scratchFolder } from '../support';
import { START, TOKEN, useFaultyWallets } from './faulty-wallet';

const walletThat = useFaultyWallets();
const commandFor = (url: string) => [
  'wallet',
  'check',
  url,
  '--player',
  'ada',
  '--currency',
  'eur',
  '--timeout-ms',
  '10000',
];
const variablesFor = ({ secrets }) => ({ PITBOSS_WALLET_SECRET: secrets[0], PITBOSS_WALLET_TOKEN: TOKEN });
const check = (wallet, more: string[] = [], variables = {}) =>
  Instance.run([...commandFor(wallet.url), ...more], { ...variablesFor(wallet), ...variables });

describe('pitboss wallet check', () => {
  it('passes a right wallet with no database, as the player that it was given', async () => {
    const wallet = await walletThat();
    const accounts = new Set();
    wallet.before = ({ body }) => accounts.add(`${body.externalId} ${body.currency} ${body.tableId}`);
    const { code, stdout, stderr } = await check(wallet, ['--table', 'tbl_1'], { DATABASE_URL: 'nonsense' });
    expect(stdout).toMatch(/passed all \d+ checks.\nThe balance is 1000, as it was/);
    expect(stderr).toContain('PITBOSS_ALLOW_PRIVATE_URLS');
    expect([code, ...accounts]).toEqual([0, 'ada EUR tbl_1']);
  });

  it('says what to mend, in words or as JSON', async () => {
    const wallet = await walletThat('overdraws');
    const { code, stdout } = await check(wallet);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/FAILED +A debit above.*\n.*\n +To mend: .*insufficient_funds/),
    ]);
    expect(JSON.parse((await check(wallet, ['--json'])).stdout)).toMatchObject({
      passed: false,
      balanceAfter: START,
      checks: expect.arrayContaining([
        expect.objectContaining({ name: 'too_little_money', result: 'failed' }),
      ]),
    });
  });

  it('rolls back a debit that gets no answer in time', async () => {
    const wallet = await walletThat('never answers a debit');
    const { code, stdout } = await check(wallet);
    expect([code, stdout, wallet.balance]).toEqual([1, expect.stringContaining('within 10000 ms'), START]);
  });

  it('warns of a credit that may still be applied', async () => {
    const { code, stdout } = await check(await walletThat('fails every credit'));
    expect([code, stdout]).toEqual([1, expect.stringContaining('as it was. A credit got no clear answer')]);
  });

  it('exits with 3, and names the sum, if the balance stays changed', async () => {
    const { code, stdout } = await check(await walletThat('fails every credit', 'fails every rollback'));
    expect([code, stdout]).toEqual([3, expect.stringContaining('it was 1000, and is 900. Add 100 by hand')]);
  });

  it.each([
    ['UTF-16', (secret) => Buffer.from(`\ufeff${secret}\r\n`, 'utf16le')],
    ['a saved answer', (secret) => JSON.stringify({ url: 'https://casino.example', secret })],
  ])('prefers the secret of a file, as %s', async (_, contentOf) => {
    const [wallet, file] = [await walletThat(), join(scratchFolder(), 'secret')];
    writeFileSync(file, contentOf(wallet.secrets[0]));
    const { code } = await check(wallet, ['--secret-file', file], {
      PITBOSS_WALLET_SECRET: newSigningSecret(),
    });
    expect(code).toBe(0);
  });

  it.each([
    ['no secret', [], { PITBOSS_WALLET_SECRET: undefined }, 'PITBOSS_WALLET_SECRET'],
    ['something else for a secret', ['--secret', 'hunter2'], {}, 'begins with whsec_'],
    ['a wrong secret', ['--secret', newSigningSecret()], {}, '401 bad_signature'],
    ['a missing file', ['--secret-file', 'nowhere'], {}, 'Cannot read nowhere'],
    ['no token', [], { PITBOSS_WALLET_TOKEN: undefined }, '--token'],
    ['a fraction for an amount', ['--amount', '1.50'], {}, 'whole number'],
  ])('exits with 2 for %s, and shows no secret', async (_, more, variables, words) => {
    const { code, stdout, stderr } = await check(await walletThat(), more, variables);
    expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(stdout + stderr).not.toMatch(/hunter2|whsec_\w/);
  });

  it('exits with 2 for what is no URL, and says so as JSON too', async () => {
    const { code, stdout } = await check({ url: 'my wallet', secrets: [newSigningSecret()] }, ['--json']);
    expect([code, JSON.parse(stdout)]).toEqual([
      2,
      { passed: false, notChecked: expect.stringContaining('must look like') },
    ]);
  });

  it('gives the stake back before it ends at a Ctrl-C', async () => {
    const wallet = await walletThat();
    const command = new Instance(commandFor(wallet.url), variablesFor(wallet));
    wallet.before = ({ type }) => {
      if (type !== 'debit') return;
      wallet.before = undefined;
      process.kill(command.pid, 'SIGINT');
    };
    expect([await command.exited, wallet.balance]).toEqual([2, START]);
    expect(command.stdout).toContain('The run was stopped.');
  });
});
