import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openRound, voidRound } from '../evidence/history';
import { scratchFolder, useCasino } from '../support';
import { useWatch } from './use-watch';

const casino = useCasino();
const watch = useWatch(casino);

it('warns once of many voids, and once of an old shoe, across starts and a state made anew', async () => {
  const folder = scratchFolder();
  const warnings = async () => (await watch.runLive(folder)).warnings;
  const table = await casino.table({ preset: 'las-vegas' });
  const [seat, waiting] = [await casino.sit(await casino.table()), await casino.sit(table)];
  const { shoeId } = await waiting.playRound();
  for (let voids = 0; voids < 4; voids++) await voidRound(casino, await openRound(seat));
  expect(await warnings()).toEqual([]);
  await voidRound(casino, await openRound(seat));
  expect(await warnings()).toEqual([
    expect.stringMatching(/^At tbl_\w+, 5 of \d+ rounds so far .* were voided/),
  ]);
  rmSync(join(folder, 'state'), { recursive: true });
  expect(await warnings()).toEqual([]);

  // A watch that allows a shoe no time at all need not wait for hours.
  const impatient = async () => (await watch.runLive(folder, { shoeHours: 0 })).warnings;
  expect(await impatient()).toEqual([expect.stringContaining(`Shoe ${shoeId} at ${table.id} has been live`)]);
  expect(await impatient()).toEqual([]);
  expect(readFileSync(join(folder, 'warnings.log'), 'utf8')).toMatch(/^\S+ At .*\n\S+ Shoe .*\n$/);
});
