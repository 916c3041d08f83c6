import { json, run } from './support/commands';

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
