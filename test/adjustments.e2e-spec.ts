import { randomUUID } from 'node:crypto';
import { describeReport } from '../src/cli/verify-report';
import { Keyring } from '../src/platform/keyring/keyring';
import { alter } from './evidence/behind-the-api';
import { resign, verify, within } from './evidence/forger';
import { exportLines } from './evidence/history';
import { bodyOf, inBothOrders, invalid, refused, Stream, useCasino, useOwnWallet, winnerOf } from './support';
import { readFeed } from './support/feed';

const casino = useCasino();

const tryAdjust = (playerId, amount, more = {}, at = casino) =>
  at.admin.post(`/v1/players/${playerId}/adjustments`, {
    currency: 'FUN',
    amount,
    reference: randomUUID(),
    reason: 'Goodwill',
    ...more,
  });
const adjust = (playerId, amount, more = {}, at = casino) =>
  bodyOf(tryAdjust(playerId, amount, more, at), 201);

it('moves a balance up and down, apart from deposits and play', async () => {
  const seat = await casino.sit();
  const { playerId } = seat;
  const round = await seat.act(await seat.deal('TS 9H 7D TC'), 'stand');
  const up = await adjust(playerId, 1000, { reference: 'ticket-1', roundId: round.id });
  const down = await adjust(playerId, -1300);
  const { id: keyId } = await casino.admin.read('/v1/keys/current');
  expect(up).toEqual({
    id: expect.stringMatching(/^adj_/),
    playerId,
    currency: 'FUN',
    amount: 1000,
    reference: 'ticket-1',
    reason: 'Goodwill',
    roundId: round.id,
    balance: 100_000,
    keyId,
    createdAt: expect.any(String),
  });

  const { data: entries } = await seat.read(`/v1/players/${playerId}/ledger-entries?limit=2`);
  expect(entries).toMatchObject([
    { type: 'adjustment', amount: -1300, balanceAfter: 98_700, adjustmentId: down.id },
    { type: 'adjustment', amount: 1000, adjustmentId: up.id, roundId: null, transferId: null },
  ]);
  expect((await seat.read(`/v1/players/${playerId}/totals`)).data).toMatchObject([
    { deposits: 100_000, withdrawals: 0, adjustments: -300, staked: 1000, returned: 0, net: -1000 },
  ]);
  expect(await casino.auditor.readAll(`/v1/transfers?playerId=${playerId}`)).toHaveLength(1);
  expect(
    await casino.sql(
      `SELECT sum(amount)::integer FROM ledger_postings WHERE account = 'adjustments' AND at >= $1`,
      [up.createdAt],
    ),
  ).toEqual([{ sum: 300 }]);
  expect((await seat.deal('AS 6H KD 5C')).balance).toBe(100_200);
});

it('lists them by player, round, key, time and reference', async () => {
  const at = await casino.neighbour();
  const [seat, other] = [await at.sit(), await at.player()];
  const round = await seat.playRound();
  const first = await adjust(seat.playerId, 5, { roundId: round.id, reference: 'a+b' }, at);
  await casino.passTime(1);
  const colleague = await at.key('admin');
  const second = await adjust(other.id, -5, {}, { admin: at.as(colleague.secret) });
  const listed = (query) => at.auditor.readAll(`/v1/adjustments?${query}`, 1);
  expect(await at.auditor.readAll('/v1/adjustments', 1)).toEqual([second, first]);
  for (const query of [
    `playerId=${seat.playerId}`,
    `roundId=${round.id}`,
    `to=${second.createdAt}`,
    'reference=a%2Bb',
  ])
    expect(await listed(query)).toEqual([first]);
  for (const query of [`keyId=${colleague.id}`, `from=${second.createdAt}`])
    expect(await listed(query)).toEqual([second]);
});

it('moves money once for a reference', async () => {
  const [{ id }, other] = [await casino.player(), await casino.player()];
  const reference = randomUUID();
  await casino.tryTransfer({ id }, { amount: 1, reference }).expect(201);
  const answers = await Promise.all([1, 2, 3].map(() => tryAdjust(id, 500, { reference: ` ${reference}` })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(await bodyOf(tryAdjust(id, 500, { reference, reason: 'Typed anew' }), 200)).toEqual(answers[0].body);
  await refused(tryAdjust(id, -500, { reference }), 409, 'already_exists');
  await refused(tryAdjust(other.id, 500, { reference }), 409, 'already_exists');
  await refused(tryAdjust(id, 500, { reference, roundId: 'rnd_other' }), 409, 'already_exists');
  expect((await casino.ledger(id)).at(-1).balanceAfter).toBe(100_501);
});

it('never overdraws, even in a race with a bet', async () => {
  const { id } = await casino.player({ balance: 700 });
  expect((await refused(tryAdjust(id, -701), 402, 'insufficient_funds')).detail).toContain('holds 700');
  await refused(tryAdjust(id, -1, { currency: 'USD' }), 402, 'insufficient_funds');
  expect((await adjust(id, -700)).balance).toBe(0);
  const table = await casino.table();
  await inBothOrders(async (send) => {
    const seat = await casino.sit(table, { balance: 1000 });
    const answers = await send(tryAdjust(seat.playerId, -1000), seat.tryBet(1000, { stack: 'TS 9H KD 9C' }));
    return winnerOf(answers, '201', '402 insufficient_funds');
  });
});

it('refuses bad amounts, a missing reason, and rounds that are not those of the player', async () => {
  const [seat, other] = [await casino.sit(), await casino.sit()];
  const { playerId } = seat;
  for (const amount of [0, 1.5, '100', 10 ** 12 + 1, -(10 ** 12) - 1])
    await invalid(tryAdjust(playerId, amount), '/amount');
  for (const reason of [undefined, ' ']) await invalid(tryAdjust(playerId, 1, { reason }), '/reason');
  await invalid(tryAdjust(playerId, 1, { currency: 'NOPE' }), '/currency');
  for (const roundId of [(await other.playRound()).id, 'rnd_none'])
    await refused(tryAdjust(playerId, 1, { roundId }), 404, 'not_found');
  await invalid(
    tryAdjust(playerId, 1, { roundId: (await seat.playRound()).id, currency: 'USD' }),
    '/currency',
  );
  expect(await casino.auditor.readAll(`/v1/adjustments?playerId=${playerId}`)).toEqual([]);
});

it('passes limits, blocks and exclusions and counts in none, but does not reach an erased player', async () => {
  const { id } = await casino.player({ balance: 0 });
  const path = `/v1/players/${id}`;
  for (const kind of ['deposit', 'loss'])
    await casino.operator
      .post(`${path}/limits`, { kind, period: 'day', currency: 'FUN', amount: 100 })
      .expect(201);
  await casino.operator.post(`${path}/exclusions`, { permanent: true }).expect(201);
  await casino.operator.patch(path, { status: 'blocked' }).expect(200);
  await adjust(id, 5000);
  await adjust(id, -5000);
  expect(await casino.auditor.readAll(`${path}/limits`)).toMatchObject([{ used: 0 }, { used: 0 }]);
  await casino.admin.post(`${path}/erasure`).expect(200);
  await refused(tryAdjust(id, 1), 409, 'player_erased');
});

it("is told in the feed and on the player's stream, without its reason", async () => {
  const seat = await casino.sit();
  const stream = await Stream.open(seat);
  await stream.snapshot();
  const { after } = await readFeed(casino, { after: 'latest' });
  const { id: adjustmentId, playerId, reference } = await adjust(seat.playerId, -250);
  const { externalId } = await casino.auditor.read(`/v1/players/${playerId}`);
  const { events } = await readFeed(casino, { after, types: 'adjustment.created' });
  expect(events.map(({ data }) => data)).toEqual([
    {
      adjustmentId,
      playerId,
      externalId,
      currency: 'FUN',
      amount: -250,
      reference,
      roundId: null,
      balance: 99_750,
    },
  ]);
  expect((await stream.until(({ type }) => type === 'balance_changed')).data.balance).toBe(99_750);
  await stream.cut();
});

describe("where the operator's wallet holds the money", () => {
  const wallet = useOwnWallet(casino);

  it('refuses to correct a round, and warns that it reaches only the Pitboss wallet', async () => {
    const seat = await wallet.sit();
    const round = await seat.deal('AS 6H KD 5C');
    await wallet.paidUp(seat);
    await refused(tryAdjust(seat.playerId, 100, { roundId: round.id }), 409, 'operator_funded');
    const { body, headers } = await tryAdjust(seat.playerId, 100).expect(201);
    expect(body).toMatchObject({ balance: 100, warnings: [{ code: 'wallet_not_called' }] });
    expect(headers['pitboss-warning']).toMatch(/^wallet_not_called/);
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'credit 2500 closed']);
  });
});

describe('the evidence', () => {
  let at, during, later;
  beforeAll(async () => {
    at = await casino.neighbour();
    const seat = await at.sit();
    const round = await seat.deal('TS 9H KD 9C');
    during = await adjust(seat.playerId, -400, { roundId: round.id, reason: '=Private, matter' }, at);
    await seat.act(round, 'stand');
    await seat.leave();
    await casino.passTime(1);
    later = await adjust(seat.playerId, 150, {}, at);
  });

  it('is signed in format 2, with no free text, and is added up though it fell inside a round', async () => {
    const lines = await exportLines(at);
    expect(lines.flatMap(({ record }) => (record?.formatVersion === 2 ? record : []))).toMatchObject([
      { type: 'adjustment', amount: -400, roundId: during.roundId, entryNumber: 3, balanceAfter: 98_600 },
      { type: 'adjustment', adjustmentId: later.id, roundId: null, entryNumber: 5, balanceAfter: 100_750 },
    ]);
    expect(JSON.stringify(lines)).not.toMatch(new RegExp(`Private|${during.reference}`));
    const report = await verify(lines);
    expect(report).toMatchObject({
      verified: true,
      counts: { transfers: 1, adjustments: 2 },
      pending: { transfers: [] },
    });
    expect(describeReport(report).toString()).toContain('2 adjustments');
  });

  it.each([
    ['a changed amount', (line) => (line.record.amount = 400)],
    ['one that is left out', (line, lines) => within(lines).drop(line)],
  ])('fails the verifier with %s, whoever signs it', async (_, forge) => {
    const lines = await exportLines(at);
    forge(within(lines).line('adjustment', { adjustmentId: during.id }), lines);
    const { failure } = await verify(resign(lines, casino.app.get(Keyring).signer));
    expect(failure).toMatchObject({ check: 'ledger' });
  });

  it('is in the spreadsheet, as text', async () => {
    const rows = (await at.download('/v1/audit/ledger-entries.csv')).split('\r\n');
    expect(rows.find((row) => row.includes(during.id))).toMatch(
      new RegExp(`,adjustment,FUN,2,-400,98600,,,,${during.reference},${during.id},"'=Private, matter"$`),
    );
  });

  it('is reconciled apart, and against its own row', async () => {
    expect(await at.reconcile()).toMatchObject({
      balanced: true,
      currencies: [{ deposits: 100_000, adjustments: -250, staked: 1000, returned: 2000, balances: 100_750 }],
    });
    expect((await at.reconcile({ from: later.createdAt })).currencies).toMatchObject([
      { openingBalances: 100_600, adjustments: 150, balances: 100_750 },
    ]);
    const setCurrency = (code) =>
      alter(casino, 'adjustments', 'UPDATE adjustments SET currency = $2 WHERE id = $1', [later.id, code]);
    await setCurrency('USD');
    const { disagreements } = await at.reconcile();
    await setCurrency('FUN');
    expect(disagreements.map(({ detail }) => detail)).toEqual([
      'No adjustment agrees with this adjustment of 150.',
      'The wallet has had 1 adjustments, but the ledger holds 2.',
    ]);
  });
});
