import { json, run } from './support/commands';

describe('pitboss odds', () => {
  it('gives the edge of a preset with rules on top', async () => {
    expect(
      await json('odds --preset Reno --rules {"doubleOn":"ANY","blackjackPays":"6:5","decks":null}'),
    ).toMatchObject({
      houseEdgePercent: 1.546912,
      rtpPercent: 98.453088,
      strategy: { upcards: expect.any(Array) },
    });
  });

  it('prints the chart, and warns of rules that lose', async () => {
    const { stdout } = await run('odds --rules {"decks":1,"doubleAfterSplit":true,"surrender":"late"}');
    expect(stdout).toMatch(/^House edge +-0\.2040%$/m);
    expect(stdout).toMatch(/the house loses/);
    expect(stdout).toMatch(/^A,7 +S +Ds +Ds +Ds +Ds +S +S +H +H +S$/m);
  });

  it('prints a split as the fallback of a pair that is surrendered', async () => {
    expect((await run('odds --preset las-vegas')).stdout).toMatch(/^8,8( +P){9} +Rp$/m);
  });
});

describe('--side-bets', () => {
  it('takes kinds, or pay tables as JSON', async () => {
    const rules = '--rules {"maxHands":1}';
    const { stdout } = await run(`odds ${rules} --side-bets [{"kind":"pairs","pays":{"mixed":9}}]`);
    expect(stdout).toMatch(
      /^ +mixed +9 to 1 +3\.8585% of rounds\nWarning: this pay table favours the player/m,
    );
    expect(
      (await json(`simulate ${rules} --rounds 1000 --side-bets Pairs,dealer_bust`)).sideBets,
    ).toMatchObject([
      { kind: 'pairs', rounds: 1000, analysedHouseEdgePercent: expect.closeTo(6.1093, 4) },
      { kind: 'dealer_bust', rounds: 1000, analysedHouseEdgePercent: expect.closeTo(8.2462, 4) },
    ]);
  });
});

describe('pitboss simulate', () => {
  it('names the seed that it chose, from which the real shuffle deals other cards', async () => {
    const line = 'simulate --preset reno --rounds 2e4 --threads 1';
    const quick = await json(line);
    const fair = await json(`${line} --seed ${quick.seed} --fair-shuffle`);
    expect(fair).toMatchObject({ seed: expect.stringMatching(/^\w{16}$/), fairShuffle: true });
    expect(fair.standardErrorPercent).not.toBe(quick.standardErrorPercent);
  });
});

it('pitboss test-shuffle passes the real shuffle', async () => {
  expect(await json('test-shuffle --shoes 15000 --decks 1 --seed 7 --threads 1')).toMatchObject({
    shoes: 15_000,
    cardByPosition: { degreesOfFreedom: 51 * 51, limit: expect.closeTo(2771.7, 1), passed: true },
    neighbouringPairs: { passed: true },
  });
});

it.each([
  ['odds --preset macau', /Choose one of standard, las-vegas/],
  ['odds --rules {decks:2}', /Give a JSON object/],
  ['odds --rules [1]', /Give a JSON object/],
  ['odds --rules {"decks":9}', /decks must be a whole number from 1 to 8/],
  ['odds --rules {"deck":2}', /deck is not a rule/],
  ['simulate --preset reno --rules {"decks":6}', /1 or 2 with handheld/],
  ['simulate --rounds 0', /--rounds.*from 1 to/],
  ['simulate --rounds 1,5', /--rounds.*whole number/],
  ['simulate --threads many', /--threads.*whole number/],
  ['simulate --count 12-1', /the least and the most bet/],
  ['test-shuffle --shoes 10', /from 1,000 to/],
])('pitboss %s names what is wrong', async (line, cause) => {
  expect(await run(line)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
});

describe('pitboss simulate', () => {
  it('gives one result for a seed, on any number of threads', async () => {
    const line = 'simulate --preset reno --rules {"dealing":"machine"} --rounds 250,000 --seed 7';
    const { roundsPerSecond, threads, ...result } = await json(`${line} --threads 1`);
    expect(await json(`${line} --threads 3`)).toMatchObject({ ...result, threads: threads + 2 });
    expect(result).toMatchObject({
      rounds: 250_000,
      standardErrorPercent: expect.closeTo(0.22, 2),
      standardDeviation: expect.closeTo(1.1, 1),
    });
    expect(Math.abs(result.houseEdgePercent - 0.428501)).toBeLessThan(3.5 * result.standardErrorPercent);
    expect(roundsPerSecond).toBeGreaterThan(0);
  });

  it("plays a counter between a table's limits", async () => {
    const { stdout } = await run(
      'simulate --preset reno --rounds 4e5 --seed 7 --threads 1 --count 500-50000',
    );
    expect(stdout).toMatch(/^Counter bets +1, 26, 51, 75, 100 /m);
    expect(stdout).toMatch(/^Counter wins +\d+\.\d\d minimum bets in 100 rounds$/m);
  });
});
