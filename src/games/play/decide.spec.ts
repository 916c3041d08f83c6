import fc from 'fast-check';
import { rulesOf } from '../../core/engine/presets';
import { viewRound } from '../../core/engine/view';
import { betCommand } from './commands';
import { decide } from './decide';
import { Game } from './game';
import { newGameState } from './game-state';
import { Move } from './move';
import { sitDown } from './seats';
import { stakeOf } from './stakes';
import { settleOverdue } from './unattended';

const START = Date.parse('2030-01-01T00:00:00Z');

/** A game in memory, whose shoes follow from `seed`. Its players' ids are their sessions'. */
function newGame({ players = ['a'], seed = 0, rules = {}, ...settings } = {}) {
  let shoes = 0;
  const house = {
    sessionIdleMs: 3600_000,
    newShoe: () => ({ id: `sho_${++shoes}`, serverSeed: Buffer.from(`${seed} ${shoes}`.padEnd(32)) }),
    newNonce: () => 0,
    seal: (plain) => Buffer.from(plain).toString('hex'),
    unseal: (sealed) => Buffer.from(sealed, 'hex'),
  };
  const table = {
    ...{ id: 'tbl_1', operatorId: 'opr_1', version: 1, currency: 'FUN', mode: 'sandbox', status: 'open' },
    ...{
      minBet: 100,
      maxBet: 5000,
      betStep: 10,
      seating: 'private',
      bettingSeconds: 15,
      decisionSeconds: 30,
    },
    rules: rulesOf('standard', rules),
    ...settings,
  };
  const seated = new Map(players.map((id) => [id, { displayName: id, status: 'active' }]));
  const game = new Game('gam_1', 0, newGameState(), table, seated, null, house);
  for (const id of players) sitDown(new Move(game, START), { sessionId: id, playerId: id, keyId: 'key_1' });
  return game;
}

function play(game, command) {
  const move = new Move(game, START);
  decide(move, command);
  return move;
}

const bet = (stack, player = 'a') =>
  betCommand(player, { bets: [{ amount: 1000 }], stack: stack?.split(' ') });
const answer = ({ open: { round } }, action, amount = null) => {
  const [{ id: decisionId, betId }] = round.decisions;
  const { sessionId } = round.bets.find(({ id }) => id === betId);
  return { type: 'act', sessionId, roundId: round.id, decisionId, action, amount };
};
const refusalOf = (game, command) => {
  try {
    play(game, command);
  } catch (error) {
    return error.code;
  }
};

it('plays a double to its money and its records', () => {
  const game = newGame();
  play(game, bet('5S 7H 6D TC KS'));
  const { movements, records } = play(game, answer(game, 'double'));
  expect(movements.map(({ type, amount }) => `${type} ${amount}`)).toEqual(['stake -1000', 'payout 4000']);
  expect(records.map(({ type }) => type)).toEqual(['round_finished', 'shoe_retired']);
  expect(game.state.seats).toMatchObject([{ staked: 2000, returned: 4000 }]);
});

it('deals a shared round at its deadline, to those who have bet', () => {
  const game = newGame({ seating: 'shared', players: ['a', 'b'] });
  expect(play(game, bet('TS 9H KD 9C')).round.status).toBe('betting');
  const move = new Move(game, game.dueMs());
  settleOverdue(move);
  expect([move.atMs - START, move.round.status, move.round.bets.length]).toEqual([15_000, 'playing', 1]);
});

it.each([
  ['table_closed', (game) => (game.table.status = 'closed')],
  ['player_blocked', (game) => (game.players.get('a').status = 'blocked')],
])('the gate refuses a new bet with %s, but lets an open round be played out', (code, stop) => {
  const game = newGame();
  play(game, bet('5S 7H 6D TC KS'));
  stop(game);
  expect(play(game, answer(game, 'double')).round.status).toBe('settled');
  expect(refusalOf(game, bet())).toBe(code);
});

it('refuses a command for another round, and one from a session that has no seat', () => {
  const game = newGame();
  play(game, bet('TS 9H 6D 9C'));
  expect(refusalOf(game, { ...answer(game, 'hit'), roundId: 'rnd_old' })).toBe('decision_closed');
  expect(refusalOf(game, { type: 'withdraw', sessionId: 'a', roundId: 'rnd_old' })).toBe('round_finished');
  expect(refusalOf(game, bet(undefined, 'z'))).toBe('session_ended');
});

it('tells the same stake for a split whatever the face-down cards are', () => {
  const [pair, noPair] = ['8S 9H 8D 9C', '8S 9H 7D 9C'].map((stack) => {
    const game = newGame({ rules: { playerCards: 'face_down' } });
    play(game, bet(stack));
    return stakeOf(answer(game, 'split'), game.open.round);
  });
  expect([pair, noPair]).toEqual(Array(2).fill({ reason: 'split', amount: 1000 }));
});

it('gives the same move for a command that was stored as JSON, and stakes what was told beforehand', () => {
  const reasons = new Set();
  const settings = { seating: 'shared', players: ['a', 'b'], rules: { dealing: 'shoe', maxBetsPerBox: 2 } };
  const night = (seed, choices) => {
    const [game, twin] = [newGame({ ...settings, seed }), newGame({ ...settings, seed })];
    const both = (command) => {
      const stake = stakeOf(command, game.open?.round ?? null);
      const [move, again] = [play(game, command), play(twin, JSON.parse(JSON.stringify(command)))];
      expect([again.events, again.records, twin.state]).toEqual([move.events, move.records, game.state]);
      const stakes = move.movements.filter(({ type }) => type === 'stake');
      expect(stakes.reduce((sum, { amount }) => sum - amount, 0)).toBe(stake?.amount ?? 0);
      if (stake) reasons.add(`${command.sessionId} ${stake.reason}`);
    };
    for (const choice of choices) {
      if (!game.open) {
        both(betCommand('a', { bets: [{ amount: 1000 }, { amount: 200 }], clientSeed: 'x' }));
        both(betCommand('b', { bets: [{ amount: 300, box: 1, behind: true }] }));
        continue;
      }
      const { sessionId } = answer(game, 'stand');
      const [{ actions }] = viewRound(game.open.round, { sessionId, shoe: game.cards() }).decisions;
      const action = actions.includes('split') ? 'split' : actions[choice % actions.length];
      both(answer(game, action, action === 'insure' && choice % 3 === 0 ? 7 : null));
    }
  };
  fc.assert(fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), night), {
    seed: 21,
    numRuns: 15,
  });
  expect([...reasons].sort()).toEqual(
    ['a', 'b'].flatMap((id) => ['bet', 'double', 'insurance', 'split'].map((reason) => `${id} ${reason}`)),
  );
});
