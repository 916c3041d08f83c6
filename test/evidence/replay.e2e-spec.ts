import { randomBytes } from 'node:crypto';
import { canonicalJson } from '../../src/core/fairness/canonical-json';
import { signerFrom } from '../../src/platform/cryptography';
import { refused, useCasino } from '../support';
import { alter, alterEvents } from './behind-the-api';
import { sign, verify } from './forger';
import { finishTogether, openRound, voidRound } from './history';

const casino = useCasino();
const replay = (round, query = '') => casino.auditor.read(`/v1/rounds/${round.id}/replay${query}`);
const results = ({ checks }) => Object.fromEntries(checks.map(({ name, result }) => [name, result]));
const detailOf = ({ checks }, name) => checks.find((check) => check.name === name).detail;
const ALL_PASSED = {
  signature: 'passed',
  replay: 'passed',
  commitment: 'passed',
  shuffle: 'passed',
  ledger: 'passed',
};

/** 16 against 19 hits to 20, and is paid 2000. */
async function winningRound() {
  const seat = await casino.sit();
  return seat.act(await seat.act(await seat.deal('TS 9H 6D TC 4S'), 'hit'), 'stand');
}

it('verifies a round dealt by machine at once, for its player too', async () => {
  const seat = await casino.sit(await casino.table({ currency: 'USD' }));
  const round = await seat.playRound(1000, { clientSeed: 'mine' });
  const answer = await seat.read(`/v1/rounds/${round.id}/replay`);
  expect(answer.verified).toBe(true);
  expect(results(answer)).toEqual(ALL_PASSED);
  expect(answer.steps).toBeUndefined();
});

it('leaves the shuffle pending, and the seed secret, until the shoe retires', async () => {
  const seat = await casino.sit(await casino.table({ preset: 'las-vegas' }));
  const round = await seat.playRound();
  const receipt = () => seat.read(`/v1/rounds/${round.id}/receipt`);
  expect((await replay(round)).verified).toBe(true);
  expect(results(await replay(round))).toEqual({ ...ALL_PASSED, shuffle: 'pending' });
  expect((await receipt()).shoeRetired).toBeNull();
  expect(results(await verify(await receipt()))).toMatchObject({ shuffle: 'pending', inclusion: 'passed' });

  await seat.leave();
  expect(results(await replay(round))).toEqual(ALL_PASSED);
  expect(results(await verify(await receipt()))).toMatchObject({ shuffle: 'passed', inclusion: 'passed' });
});

it('verifies a void round, dealt or not', async () => {
  const dealt = await openRound(await casino.sit());
  const undealt = await (await casino.sitMany(await casino.sharedTable(), 2))[0].bet();
  for (const round of [dealt, undealt]) {
    await voidRound(casino, round);
    expect(results(await replay(round))).toEqual(ALL_PASSED);
    expect((await verify(await casino.auditor.read(`/v1/rounds/${round.id}/receipt`))).verified).toBe(true);
  }
});

it('shows the round after each event, with the hole card face down until it is turned', async () => {
  const round = await winningRound();
  const { steps } = await replay(round, '?steps=true');
  expect(steps.map(({ event }) => event)).toEqual(await casino.events(round));
  expect([
    ...new Set(steps.map((step) => step.round.dealer.cards.map((card) => card ?? '??').join(' '))),
  ]).toEqual(['', '9H', '9H ??', '9H TC']);
  const { balance, events, nextShoeId, nextShoeCommitment, ...asRead } = await casino.auditor.read(
    `/v1/rounds/${round.id}`,
  );
  expect(steps.at(-1).round).toMatchObject(asRead);
});

it.each(['replay', 'receipt'])(
  'gives a %s only of a finished round, to those who may read it',
  async (route) => {
    const [seat, other] = await casino.sitMany(await casino.sharedTable(), 2);
    await other.bet();
    const round = await seat.deal('TS 9S 9H 6D 7D TC');
    const path = `/v1/rounds/${round.id}/${route}${route === 'replay' ? '?steps=true' : ''}`;
    await refused(seat.get(path), 409, 'round_not_finished');
    await finishTogether([seat, other], round);
    expect(JSON.stringify(await seat.read(path))).not.toContain(other.playerId);
    await refused((await casino.sit()).get(path), 404, 'not_found');
    await refused(casino.auditor.get(`/v1/rounds/rnd_none/${route}`), 404, 'not_found');
  },
);

describe('after a change behind the API', () => {
  it.each([
    ['card', '"4S"', '"2S"', /outcome "win", where the rules give "lose"/],
    ['action', '"hit"', '"stand"', /"card_dealt", where the rules give hand_closed/],
    ['payout', '2000]', '2500]', /returned 2500, where the rules give 2000/],
  ])('to a stored %s, the replay itself fails', async (_, from, to, detail) => {
    const round = await winningRound();
    await alterEvents(casino, round, from, to);
    const answer = await replay(round, '?steps=true');
    expect(answer.verified).toBe(false);
    expect(results(answer)).toMatchObject({ signature: 'failed', replay: 'failed' });
    expect(detailOf(answer, 'replay')).toMatch(detail);
  });

  it('to a card that changes no total, the shuffle fails', async () => {
    const round = await winningRound();
    await alterEvents(casino, round, '"4S"', '"4H"');
    expect(results(await replay(round))).toEqual({ ...ALL_PASSED, signature: 'failed', shuffle: 'failed' });
  });

  it('to what was paid, the ledger check fails', async () => {
    const round = await winningRound();
    await alter(
      casino,
      'ledger_entries',
      `UPDATE ledger_entries SET amount = 1999 WHERE round_id = $1 AND type = 'payout'`,
      [round.id],
    );
    const answer = await replay(round);
    expect(results(answer)).toEqual({ ...ALL_PASSED, ledger: 'failed' });
    expect(detailOf(answer, 'ledger')).toContain('a payout of 1999');
  });

  it.each([
    ['deletes a move', 'moves', `DELETE FROM moves WHERE round_id = $1 AND events::text LIKE '%"hit"%'`],
    ['deletes every move', 'moves', 'DELETE FROM moves WHERE round_id = $1'],
    ['garbles the moves', 'moves', `UPDATE moves SET events = '[["no_such_event"], 7]' WHERE round_id = $1`],
    ['garbles the record', 'records', `UPDATE records SET body = 'x' WHERE subject_id = $1`],
    // Last, since a log with a leaf gone may refuse to grow.
    ['deletes the record', 'records', 'DELETE FROM records WHERE subject_id = $1'],
  ])('that %s, the answer is a failed check and not an error', async (_, table, statement) => {
    const round = await winningRound();
    await alter(casino, table, statement, [round.id]);
    expect(await replay(round, '?steps=true')).toMatchObject({ verified: false });
  });
});

describe('whoever can write to the database, but lacks the secret,', () => {
  const casino = useCasino();
  const forger = signerFrom(randomBytes(32));
  const read = (round, route) => casino.auditor.read(`/v1/rounds/${round.id}/${route}`);

  async function signAgain(round, signingKeyId) {
    const receipt = await read(round, 'receipt');
    for (const { record } of [receipt.round, receipt.shoeCommitted, receipt.shoeRetired]) {
      const { signature } = sign({ record: Object.assign(record, { signingKeyId }) }, forger);
      await alter(
        casino,
        'records',
        `UPDATE records SET body = $3, signature = decode($4, 'hex') WHERE subject_id = $1 AND type = $2`,
        [
          record.roundId ?? record.shoeId,
          record.type,
          canonicalJson({ ...record, events: record.events && [] }),
          signature,
        ],
      );
    }
  }

  it('cannot add a signing key', async () => {
    const [round, keys] = [await (await casino.sit()).playRound(), await casino.signingKeys()];
    await casino.sql(`INSERT INTO keyring VALUES ('sig_planted', 'signing', $1, '', '2020-01-01')`, [
      forger.publicKey,
    ]);
    await signAgain(round, 'sig_planted');
    const answer = await read(round, 'replay');
    expect(results(answer)).toEqual({ ...ALL_PASSED, signature: 'failed' });
    expect(detailOf(answer, 'signature')).toContain('another key: sig_planted');
    expect(await casino.signingKeys()).toEqual(keys);
  });

  it('cannot replace the public key, and spoils no honest round by trying', async () => {
    const seat = await casino.sit();
    const [honest, forged, keys] = [
      await seat.playRound(),
      await seat.playRound(),
      await casino.signingKeys(),
    ];
    await casino.sql('UPDATE keyring SET public_key = $2 WHERE id = $1', [keys[0].id, forger.publicKey]);
    await signAgain(forged, keys[0].id);
    expect(results(await read(forged, 'replay'))).toEqual({ ...ALL_PASSED, signature: 'failed' });
    expect(results(await read(honest, 'replay'))).toEqual(ALL_PASSED);
    expect((await verify(await read(honest, 'receipt'), { keys })).verified).toBe(true);
    expect(await casino.signingKeys()).toEqual(keys);
  });
});
