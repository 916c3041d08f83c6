import { capacityOf, DEFAULT_RULES, RULES } from '../src/core/engine/rules';
import { SIDE_BET_KINDS } from '../src/core/engine/side-bets/registry';
import { mostReturnOf } from '../src/games/play/exact-sums';
import { parseExactJson } from '../src/platform/http/exact-json';
import { MOST_MONEY } from '../src/platform/input/kinds';
import { alter } from './evidence/behind-the-api';
import { bodyOf, invalid, refused, useCasino } from './support';

const MOST = Number.MAX_SAFE_INTEGER;
/** Four hands, each doubled, against a dealer who busts. */
const BEST_CARDS = '8S 6H 8D TC 8H 8C 2S 9S 2H 9H 2D 9D 2C 9C KS';
const BEST_PLAY = ['split', 'split', 'split', 'double', 'double', 'double', 'double'];
/** What a bet of 1,000 is taken to return at most. */
const RESERVE = 17_500;

const casino = useCasino();

/** A seat whose first deposit is made this large behind the API, as if it had won that much. */
async function sitWith(balance: number | bigint, table?) {
  const seat = await casino.sit(table ?? (await casino.table({ rules: { doubleAfterSplit: true } })));
  const values = [seat.playerId, String(balance)];
  await casino.sql('UPDATE wallets SET balance = $2 WHERE player_id = $1', values);
  await alter(
    casino,
    'ledger_entries',
    'UPDATE ledger_entries SET amount = $2, balance_after = $2 WHERE player_id = $1',
    values,
  );
  return seat;
}

function setSum(seat, name: string, sum: number) {
  return casino.sql(
    `UPDATE games SET version = version, state = jsonb_set(state::jsonb, $2, $3)::json
     WHERE id = (SELECT game_id FROM sessions WHERE id = $1)`,
    [seat.id, ['seats', '0', name], String(sum)],
  );
}

async function playBest(seat) {
  let round = await seat.deal(BEST_CARDS);
  for (const action of BEST_PLAY) round = await seat.act(round, action);
  return round;
}

it("no round's sums can reach 2^53, and no wallet that takes a deposit in an open round", () => {
  const rules = {
    ...DEFAULT_RULES,
    boxes: RULES.boxes.max,
    maxBetsPerBox: RULES.maxBetsPerBox.max,
    maxHands: RULES.maxHands.max,
  };
  const sideBets = SIDE_BET_KINDS.map((kind) => ({ kind, maxBet: MOST_MONEY, pays: { any: 1 } }));
  expect(10 ** 15 + capacityOf(rules) * mostReturnOf(MOST_MONEY, { rules, sideBets })).toBeLessThan(MOST);
});

describe('a wallet', () => {
  it('takes the last bet that is safe, with all its splits and doubles, and refuses the next', async () => {
    const seat = await sitWith(MOST - RESERVE);
    expect((await playBest(seat)).balance).toBe(MOST - RESERVE + 8000);
    expect((await refused(seat.tryBet(), 409, 'total_too_large')).detail).toMatch(/wallet/);
    await invalid(casino.tryTransfer({ id: seat.playerId }, { amount: 1 }), '/amount');
    await bodyOf(casino.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', amount: 7999 }), 201);
    await refused(seat.tryBet(), 409, 'total_too_large');
    expect(await seat.balance()).toBe(MOST - RESERVE + 1);
    await seat.playRound(100);
  });

  it('counts a bet behind together with the bets that its player has already', async () => {
    const table = await casino.sharedTable({ rules: { maxBetsPerBox: 2 } });
    const [front, seat] = [await casino.sit(table), await sitWith(MOST - RESERVE, table)];
    await front.bet({ amount: 1000, box: 1 }, { ready: false });
    await seat.bet({ amount: 1000, box: 2 });
    await refused(seat.tryBet({ amount: 100, box: 1, behind: true }), 409, 'total_too_large');
  });

  it('that is past 2^53 is shown exactly, takes no bet, and can be drawn on', async () => {
    const balance = 2n ** 53n + 1n;
    const seat = await sitWith(balance);
    const player = { id: seat.playerId };
    const exact = async (pending) => parseExactJson((await pending.expect(200)).text);
    await refused(seat.tryBet(), 409, 'total_too_large');
    expect(await exact(seat.get(`/v1/players/${player.id}/wallets`))).toMatchObject({ data: [{ balance }] });
    expect(await exact(casino.auditor.get(`/v1/sessions?playerId=${player.id}`))).toMatchObject({
      data: [{ balance }],
    });
    for (let tries = 0; tries < 2; tries++) {
      const renewal = casino.trySit({ id: seat.session.tableId }, player).set('Idempotency-Key', player.id);
      expect(await exact(renewal)).toMatchObject({ balance });
    }
    expect((await casino.auditor.get('/v1/audit/ledger-entries.csv')).text).toContain(`,${balance},`);

    await refused(casino.tryTransfer(player, { type: 'withdrawal', amount: 1 }), 409, 'total_too_large');
    expect((await bodyOf(casino.tryTransfer(player, { type: 'withdrawal', amount: 2 }), 201)).balance).toBe(
      MOST,
    );
  });
});

describe('a session', () => {
  it.each([
    ['staked', 8000],
    ['returned', 16_000],
  ])(
    'refuses the bet that could take its sum %s past 2^53, and a new session plays on',
    async (name, added) => {
      const table = await casino.table({ rules: { doubleAfterSplit: true } });
      const seat = await casino.sit(table);
      await setSum(seat, name, MOST - RESERVE);
      await playBest(seat);
      expect((await refused(seat.tryBet(), 409, 'total_too_large')).detail).toMatch(/session/);
      await seat.leave();
      expect((await seat.read(`/v1/sessions/${seat.id}`))[name]).toBe(MOST - RESERVE + added);
      await (await casino.sit(table, { player: { id: seat.playerId } })).playRound();
    },
  );

  it('whose count has passed 2^53 is added up from the ledger, open or ended', async () => {
    const [seat, other] = await casino.sitMany(await casino.sharedTable(), 2);
    await other.bet(100, { ready: false });
    await bodyOf(seat.delete(`/v1/rounds/${(await seat.bet(700)).id}/bets`), 200);
    await other.delete(`/v1/rounds/${(await other.bet([], { ready: false })).id}/bets`).expect(200);
    await other.leave();
    await seat.deal('AS 9H KD 9C');
    await setSum(seat, 'returned', 2 ** 53 + 2);
    const sums = { staked: 1000, returned: 2500 };
    expect(await seat.read(`/v1/sessions/${seat.id}`)).toMatchObject(sums);
    await seat.leave();
    expect((await casino.auditor.read(`/v1/sessions?playerId=${seat.playerId}`)).data).toMatchObject([sums]);
  });
});
