import { randomUUID } from 'node:crypto';
import { Authenticator } from '../src/access/authenticator';
import { LATEST_VERSION } from '../src/core/formats/versions';
import { betCommand } from '../src/games/play/commands';
import { decide } from '../src/games/play/decide';
import { Move } from '../src/games/play/move';
import { GameReader } from '../src/games/store/game-reader';
import { GameWriter } from '../src/games/store/game-writer';
import { Clock } from '../src/platform/clock/clock';
import { Database } from '../src/platform/database/database';
import { claimOf } from '../src/platform/idempotency/claim';
import { Log } from '../src/platform/log';
import { callsOf, describeOnServer, refused, useCasino } from './support';

const casino = useCasino();
const database = () => casino.app.get(Database);
/** No route declares a 500, so these answers are not held against the OpenAPI document. */
const unchecked = (seat) => seat.at({ url: casino.url, contract: { check() {} } });

/** Decides a bet now. The function that it gives commits it later, and tells the conflict. */
async function decideBet(seat, key: string = randomUUID(), change = (_move) => {}) {
  const token = await casino.app.get(Authenticator).bearer(seat.secret);
  const move = new Move(
    (await casino.app.get(GameReader).read(database(), token)).game,
    casino.app.get(Clock).now(),
  );
  decide(move, betCommand(seat.id, { bets: [{ amount: 1000 }], stack: ['TS', '9H', 'KD', '9C'] }));
  change(move);
  const asker = { token, claim: claimOf(key, seat.id, 'test', {}) };
  return async () => (await casino.app.get(GameWriter).commitOptimistic(move, asker)).conflict;
}

const ofGame = 'id = (SELECT game_id FROM sessions WHERE id = $1)';
const CHANGES = {
  game_changed: (seat) => casino.renew(seat),
  table_changed: (seat) => casino.changeTable({ id: seat.session.tableId }, { minBet: 2000 }),
  deadline_passed: (seat) => casino.sql(`UPDATE games SET due_at = now() WHERE ${ofGame}`, [seat.id]),
  insufficient_funds: (seat) =>
    casino.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', amount: 99_001 }),
};

it('says why it turns each move of a statement down, and commits the others', async () => {
  const commits = [];
  const seats = [];
  for (const change of [...Object.values(CHANGES), () => null]) {
    const seat = await casino.sit();
    commits.push(await decideBet(seat));
    await change(seat);
    seats.push(seat);
  }
  expect(await Promise.all(commits.map((commit) => commit()))).toEqual([...Object.keys(CHANGES), null]);
  const entries = await Promise.all(seats.map((seat) => casino.ledger(seat.playerId)));
  expect(entries.map((own) => own.some(({ type }) => type === 'stake'))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

it("turns down an operator's first use of a version, which only a locked move may note", async () => {
  const commit = await decideBet(
    await casino.sit(),
    undefined,
    (move) => (move.round.engineVersion = LATEST_VERSION + 1),
  );
  expect(await commit()).toBe('version_unclaimed');
});

it('turns down a key that has been used', async () => {
  const seat = await casino.sit();
  await seat.finish((await seat.tryBet().set('Idempotency-Key', 'once')).body);
  expect(await (await decideBet(seat, 'once'))()).toBe('key_used');
});

it('is sent no key that its row types lack, and one for each of their columns', async () => {
  const sent = new Map();
  const types = ['check', 'move', 'wallet', 'entry', 'round', 'bet', 'record'].map((name) => `${name}_row`);
  const seat = await casino.sit();
  const values = await callsOf(JSON, 'stringify', () => seat.deal('AS 9H KD 9C'));
  const tables = values.map(([value]) => value).filter((value) => value?.[0]?.n === 1);
  tables.slice(-types.length).forEach(([row], index) => sent.set(types[index], Object.keys(row).sort()));
  const columns = await casino.sql(
    `SELECT attrelid::regclass::text AS type, array_agg(attname::text ORDER BY attname) AS names
     FROM pg_attribute WHERE attrelid = ANY ($1::regclass[]) GROUP BY 1`,
    [types],
  );
  expect(sent).toEqual(new Map(columns.map(({ type, names }) => [type, names])));
});

it('logs a statement that the database refuses, and fails only the move that caused it', async () => {
  const [faulty, sound] = [await casino.sit(), await casino.sit()];
  await casino.sql(`ALTER TABLE bets ADD CONSTRAINT no_such_bet CHECK (amount <> 770) NOT VALID`);
  const warnings = await callsOf(casino.app.get(Log), 'warn', async () => {
    const answers = await Promise.all([unchecked(faulty).tryBet(770), sound.tryBet(1000)]);
    expect(answers.map(({ status }) => status)).toEqual([500, 201]);
  });
  expect(warnings.map(([{ error }]) => error?.message)).toContainEqual(
    expect.stringContaining('no_such_bet'),
  );
});

it('does not blame the balance for a wallet that is gone', async () => {
  const seat = await casino.sit(undefined, { balance: 0 });
  await refused(seat.tryBet(), 402, 'insufficient_funds');
  await casino.sql('DELETE FROM wallets WHERE player_id = $1', [seat.playerId]);
  await refused(unchecked(seat).tryBet(), 500, 'internal_error');
});

describeOnServer('does not wait for', () => {
  it.each([
    ['game_locked', `SELECT FROM games WHERE ${ofGame} FOR UPDATE`],
    [
      'wallet_locked',
      'SELECT FROM wallets WHERE player_id = (SELECT player_id FROM sessions WHERE id = $1) FOR UPDATE',
    ],
  ])('a row, but says %s', async (conflict, lock) => {
    const seat = await casino.sit();
    const commit = await decideBet(seat);
    await database().transaction(async (tx) => {
      await tx.query(lock, [seat.id]);
      expect(await commit()).toBe(conflict);
    });
  });
});
