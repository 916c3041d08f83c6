import { useCasino } from '../support';
import { plotOf, report, rowOf, trueCountAfter } from '../support/surveillance';

const casino = useCasino();
const lasVegas = () => casino.table({ preset: 'las-vegas', currency: 'USD' });
const sit = (table) => casino.sit(table, { balance: 10_000_000 });

/** Plays a round by the hints. */
async function playWell(seat, amount, think = async () => {}) {
  let round = await seat.bet(amount);
  while (round.decisions.length > 0) {
    const { action } = await seat.read(`/v1/rounds/${round.id}/hint`);
    await think();
    round = await seat.act(round, action);
  }
  return round;
}

it('flags a counter who plays over HTTP, and not a flat bettor', async () => {
  const table = await lasVegas();
  const [counter, flat] = [await sit(table), await sit(table)];
  const bets = [];
  let shoe = [];
  const playOne = async () => {
    if (shoe.length > 0 && (await counter.read(`/v1/shoes/${shoe[0].shoeId}`)).serverSeed) shoe = [];
    const trueCount = trueCountAfter(shoe);
    const bet = 100 * [1, 3, 5, 6, 8][Math.max(0, Math.min(4, Math.floor(trueCount) - 1))];
    bets.push({ bet, trueCount: expect.closeTo(trueCount, 1.9) });
    shoe.push(await counter.playRound(bet));
  };
  // The shuffles are real, so it plays until the flag is up. Half of all counters take some 200 rounds.
  let row;
  while (!row?.flags.includes('counter') && bets.length < 3000) {
    for (let round = 0; round < 50; round++) await Promise.all([playOne(), flat.playRound(100)]);
    row = await rowOf(casino, counter);
  }

  expect(row).toMatchObject({ flags: ['counter'], rounds: bets.length, countedRounds: bets.length });
  expect(await rowOf(casino, flat)).toMatchObject({
    flags: [],
    rounds: bets.length,
    countCorrelation: null,
    countPValue: 1,
  });
  const idsOf = async (query) =>
    (await report(casino, { tableId: table.id, ...query })).data.map(({ playerId }) => playerId);
  expect(await idsOf({ flagged: true })).toEqual([counter.playerId]);
  expect(await idsOf({ flag: 'counter' })).toEqual([counter.playerId]);
  expect(await idsOf({ flag: 'bot' })).toEqual([]);
  expect(await idsOf({ flagged: false })).toEqual([flat.playerId]);

  // It only reports.
  await playOne();
  await counter.leave();
  const { points } = await plotOf(casino, counter, { limit: 5000 });
  expect(points).toMatchObject(bets);
  expect(await plotOf(casino, counter, { limit: 40 })).toMatchObject({
    points: points.slice(-40),
    hasEarlier: true,
  });

  // A period that cuts stretches agrees with the revenue report, which reads the ledger.
  const period = { from: points[5].finishedAt, to: points.at(-5).finishedAt };
  const query = new URLSearchParams({ ...period, playerId: counter.playerId });
  const [{ rounds, staked, revenue }] = (await casino.admin.read(`/v1/reports/revenue?${query}`)).data;
  expect(await rowOf(casino, counter, period)).toMatchObject({ rounds, staked, net: 0 - revenue });
}, 600_000);

it('times answers by the log, and does not flag perfect play at the pace of a person', async () => {
  const table = await lasVegas();
  const [program, person] = [await sit(table), await sit(table)];
  const answerMs = [];
  while (answerMs.length < 100) {
    const events = await casino.events(await playWell(program, 100));
    events.forEach(({ type, kind, at, decisionId }) => {
      const answer =
        type === 'decision_opened' &&
        kind === 'play' &&
        events.find((event) => event.action && event.decisionId === decisionId);
      // After insurance, the hand has been in view for a while.
      const isNew = events.some((event) => event.to === 'box' && event.at === at);
      if (answer && isNew) answerMs.push(Date.parse(answer.at) - Date.parse(at));
    });
  }
  const quick = (100 * answerMs.filter((ms) => ms < 500).length) / answerMs.length;
  const row = await rowOf(casino, program);
  expect(row).toMatchObject({
    mistakes: 0,
    timedAnswers: answerMs.length,
    quickAnswersPercent: expect.closeTo(quick, 0),
  });
  // Only a machine that is slower than a person gives no flag.
  expect(row.flags).toEqual(row.quickAnswersPercent >= 75 ? ['bot'] : []);

  let answers = 0;
  while (answers < 130) await playWell(person, 100, () => casino.passTime(1 + (answers++ % 3)));
  expect(await rowOf(casino, person)).toMatchObject({
    mistakeCostPercent: 0,
    quickAnswersPercent: 0,
    flags: [],
  });
}, 600_000);
