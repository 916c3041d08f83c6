import { canonicalJson } from '../../src/core/fairness/canonical-json';
import { bodyOf, invalid, useCasino, waitFor } from '../support';
import { alter, writeCopies } from './behind-the-api';
import { verify, within } from './forger';
import { exportLines, finishTogether, linesOf, openRound, playEvening } from './history';

const casino = useCasino();
const checkpoint = () => casino.auditor.read('/v1/audit/checkpoint');
const proof = (from, to) => casino.auditor.read(`/v1/audit/consistency?from=${from}&to=${to}`);
let early, evening, lines, size;

beforeAll(async () => {
  early = await checkpoint();
  evening = await playEvening(casino);
  lines = await exportLines(casino);
  size = lines.length - 1;
});

it('holds one canonical record a line, of every kind, then a checkpoint', async () => {
  const text = await casino.download(`/v1/audit/export?to=${size}`);
  for (const [index, { record }] of linesOf(text).slice(0, -1).entries()) {
    expect(text).toContain(`{"index":${index},"record":${canonicalJson(record)},`);
  }
  expect([...new Set(lines.map(({ record, checkpoint }) => (record ?? checkpoint).type))].sort()).toEqual(
    'checkpoint key_changed player_changed round_finished round_voided session_opened shoe_committed shoe_retired table_changed transfer'.split(
      ' ',
    ),
  );
  expect(within(lines).round(evening.rounds.together).record.events).toEqual(
    await casino.events(evening.rounds.together),
  );
});

it('holds no name, reference or reason', () => {
  expect(JSON.stringify(lines)).not.toMatch(/Test table|Test auditor|Dealer error|[0-9a-f]{8}-[0-9a-f]{4}-4/);
});

it('verifies, counts voids and early retirements, and lists the live shoes', async () => {
  const { live } = evening.rounds;
  const report = await verify(lines, { checkpoints: [early] });
  expect(report).toMatchObject({
    failure: null,
    wallets: 5,
    keptCheckpoints: [expect.stringContaining('agrees')],
    counts: {
      records: size,
      transfers: 7,
      adjustments: 0,
      voids: { admin: 1, no_bets: 1 },
      earlyRetirements: { rules_changed: 1, game_ended: 1 },
    },
    beforeRange: { roundsWithoutTerms: 0, roundsWithoutCommitment: 0, transfersOnTrust: 0 },
  });
  expect(report.pending).toMatchObject({
    liveShoes: [
      { shoeId: live.shoeId, rounds: 1 },
      { shoeId: live.nextShoeId, rounds: 0 },
    ],
    transfers: [],
  });
  expect(report.counts.roundsReshuffled).toBe(report.counts.rounds - 2);
});

it('verifies from every index and up to every index', async () => {
  for (let at = 0; at <= size; at++) {
    const head = await exportLines(casino, `?to=${at}`);
    const tail = await exportLines(casino, `?from=${at}&to=${size}`);
    expect([...head.slice(0, -1), ...tail.slice(0, -1)]).toEqual(lines.slice(0, -1));
    expect(await verify(head)).toMatchObject({ failure: null, counts: { records: at } });
    expect(await verify(tail, { checkpoints: [head.at(-1), lines.at(-1)] })).toMatchObject({
      failure: null,
      from: at,
    });
  }
});

it('says what a range cannot show', async () => {
  const { index } = within(lines).round(evening.rounds.seeded);
  const { beforeRange } = await verify(await exportLines(casino, `?from=${index}&to=${index + 2}`));
  expect(beforeRange).toEqual({ roundsWithoutTerms: 1, roundsWithoutCommitment: 1, transfersOnTrust: 0 });
});

it('needs a consistency proof for a checkpoint outside the range, and a true one', async () => {
  const range = await exportLines(casino, '?from=20&to=30');
  for (const [kept, from, to] of [
    [early, early.checkpoint.size, 30],
    [lines.at(-1), 30, size],
  ]) {
    const failureWith = async (...proofs) => (await verify(range, { checkpoints: [kept], proofs })).failure;
    const given = await proof(from, to);
    expect((await failureWith()).detail).toContain(`/v1/audit/consistency?from=${from}&to=${to}`);
    expect(await failureWith(given)).toBeNull();
    expect((await failureWith({ ...given, path: given.path.toReversed() })).detail).toContain('rewritten');
  }
});

it.each(['export', 'consistency'])('refuses a range that %s cannot give', async (route) => {
  await invalid(casino.auditor.get(`/v1/audit/${route}?from=0&to=99999`), '/to');
  await invalid(casino.auditor.get(`/v1/audit/${route}?from=99999`), '/from');
  await invalid(casino.auditor.get(`/v1/audit/${route}?from=5&to=4`), '/to');
  await invalid(casino.auditor.get(`/v1/audit/${route}?from=2026-01-01`), '/from');
});

it('lists a transfer made during an open round as pending, until the round is logged', async () => {
  const seat = await casino.sit();
  const round = await openRound(seat);
  const transfer = await bodyOf(casino.tryTransfer({ id: seat.playerId }, { amount: 50 }), 201);
  expect((await verify(await exportLines(casino))).pending.transfers).toEqual([transfer.id]);
  await seat.finish(round);
  expect((await verify(await exportLines(casino))).pending.transfers).toEqual([]);
});

it('adds up the wallet of a player who takes a bet back and plays elsewhere before that round ends', async () => {
  const [leaver, stayer, idler] = await casino.sitMany(await casino.sharedTable(), 3);
  const player = { id: leaver.playerId };
  const round = await leaver.bet(300);
  await stayer.bet();
  await bodyOf(casino.tryTransfer(player, { amount: 50 }), 201);
  await bodyOf(leaver.delete(`/v1/rounds/${round.id}/bets`), 200);
  await leaver.leave();
  const elsewhere = await casino.sit(undefined, { player });
  await elsewhere.playRound();
  await bodyOf(casino.tryTransfer(player, { amount: 60 }), 201);
  await elsewhere.playRound();
  expect((await verify(await exportLines(casino))).pending.transfers).toHaveLength(2);

  await finishTogether([stayer, idler], await idler.bet());
  expect(await verify(await exportLines(casino))).toMatchObject({
    failure: null,
    pending: { transfers: [] },
  });
});

it('verifies time-outs, shoes dealt to the cut card, and a shared game that ends and starts again', async () => {
  const slow = await casino.sit(await casino.table({ decisionSeconds: 60 }));
  const timedOut = await slow.deal('TS 9H 6D TC');
  const table = await casino.sharedTable({ preset: 'northern-nevada' });
  for (const bets of [1000, [{ amount: 100 }, { amount: 200 }]]) {
    const seat = await casino.sit(table);
    for (let round = 0; round < 7; round++) await seat.playRound(bets);
    await seat.leave();
  }
  await casino.passTime(60);
  await waitFor('the time-out', async () => (await slow.view(timedOut)).status === 'settled');
  const all = await exportLines(casino);
  expect(within(all).line('shoe_retired', { reason: 'cut_card' })).toBeDefined();
  expect((await verify(all)).failure).toBeNull();
});

it("keeps each operator's log and books apart", async () => {
  const other = await casino.neighbour();
  const { id } = other;
  const theirs = await exportLines(other);
  expect(await verify(theirs)).toMatchObject({ failure: null, operatorId: id, counts: { records: 3 } });
  expect((await verify(theirs, { checkpoints: [early] })).failure.detail).toContain(`not ${id}'s`);
  expect((await other.reconcile()).checked).toEqual({
    wallets: 0,
    entries: 0,
    rounds: 0,
    walletCalls: 0,
  });
  for (const name of ['rounds', 'cards', 'ledger-entries']) {
    expect((await other.download(`/v1/audit/${name}.csv`)).trim().split('\n')).toHaveLength(1);
  }
});

describe('with a round that cannot be read', () => {
  // The damage stays, so it has a database of its own.
  const casino = useCasino();

  it('breaks the connection when it cannot finish a file', async () => {
    await writeCopies(casino, 400);
    const round = await (await casino.sit()).playRound();
    await alter(casino, 'moves', `UPDATE moves SET events = 'null' WHERE round_id = $1`, [round.id]);
    const headers = { authorization: `Bearer ${casino.auditor.secret}` };
    const response = await fetch(`${casino.url}/v1/audit/export`, { headers });
    expect(response.status).toBe(200);
    await expect(response.text()).rejects.toThrow('terminated');
  });
});
