import { Command } from 'commander';
import { median } from '../speed/rig';
import { asAdmin } from '../support/floor';
import { positiveCount } from '../support/options';
import { Postgres } from '../support/postgres';
import { History, MONTH, RECENT_ROUNDS } from './history';

// Times the reports on a month that holds few rounds, and on one that holds many.

const FEW_ROUNDS = 10_000;
const MOST_RATIO = 2;
const [WARM_UPS, REPEATS] = [3, 31];

interface Answer {
  data?: { rounds: number }[];
  balanced?: boolean;
  checked?: { rounds: number };
}

interface Case {
  name: string;
  path: string;
  isRight(answer: Answer, rounds: number): boolean;
}

/** The answer must hold this share of the month's rounds, or all of them to the last one. */
const holds =
  (share: number): Case['isRight'] =>
  ({ data = [] }, rounds) =>
    Math.abs(data.reduce((sum, row) => sum + row.rounds, 0) - share * rounds) <= (share === 1 ? 0 : 1);

const [ODD_FROM, ODD_TO] = ['2025-03-01T09:07:31.250Z', '2025-03-31T09:07:31.250Z'];
const ODD = `from=${ODD_FROM}&to=${ODD_TO}`;
const oddShare = holds(30 / MONTH.days);
const month = `/v1/reports/revenue?from=${MONTH.from}&to=${MONTH.to}`;

const BY_DAY: Case = {
  name: 'Revenue of the month, by day',
  path: `${month}&groupBy=day`,
  isRight: holds(1),
};
const RTP: Case = {
  name: 'RTP of the month',
  path: '/v1/reports/rtp?from=2025-02-28T18:15:00Z&to=2025-03-31T18:15:00Z',
  isRight: holds(1),
};
const CASES: Case[] = [
  BY_DAY,
  { name: 'By day and table', path: `${month}&groupBy=day,table`, isRight: holds(1) },
  { name: 'By player', path: `${month}&groupBy=player`, isRight: holds(1) },
  {
    name: '30 days from an odd moment, by day',
    path: `/v1/reports/revenue?${ODD}&groupBy=day`,
    isRight: oddShare,
  },
  { name: 'The same, by player', path: `/v1/reports/revenue?${ODD}&groupBy=player`, isRight: oddShare },
  RTP,
  { name: 'RTP of those 30 days', path: `/v1/reports/rtp?${ODD}`, isRight: oddShare },
  {
    name: `Reconciliation of a later day, with ${RECENT_ROUNDS} rounds`,
    path: `/v1/audit/reconciliation?from=${new Date(Date.now() - 3600_000).toISOString()}`,
    isRight: ({ balanced, checked }) => balanced === true && checked?.rounds === RECENT_ROUNDS,
  },
];

async function msFor({ instance, rounds }: History, test: Case): Promise<number> {
  const startedMs = performance.now();
  const answer = await asAdmin<Answer>(instance.url, test.path);
  const ms = performance.now() - startedMs;
  if (!test.isRight(answer, rounds))
    throw new Error(`${test.name} is wrong: ${JSON.stringify(answer).slice(0, 2000)}`);
  return ms;
}

/** In turns, so that other work on the machine slows both alike. Returns whether the target is met. */
async function compare(few: History, many: History, test: Case): Promise<boolean> {
  const [ofFew, ofMany]: [number[], number[]] = [[], []];
  while (ofMany.length < WARM_UPS + REPEATS) {
    ofFew.push(await msFor(few, test));
    ofMany.push(await msFor(many, test));
  }
  const [fewMs, manyMs] = [median(ofFew.slice(WARM_UPS)), median(ofMany.slice(WARM_UPS))];
  const met = manyMs <= MOST_RATIO * fewMs;
  const figures = `${fewMs.toFixed(1)} ms, ${manyMs.toFixed(1)} ms: ${(manyMs / fewMs).toFixed(2)} times`;
  console.log(`  ${test.name}: ${figures}${met ? '' : `, and the target is ${MOST_RATIO}`}`);
  return met;
}

async function measure(few: History, many: History): Promise<void> {
  await Promise.all([few.load(), many.load()]);
  console.log(`Before the roll-up of ${many.rounds.toLocaleString('en-US')} rounds`);
  // The first RTP report would also analyse the rules.
  await asAdmin(many.instance.url, '/v1/odds', {});
  for (const test of [BY_DAY, RTP]) {
    // It may well run into the limit of a minute, which is a result too.
    const result = await msFor(many, test).then((ms) => `${(ms / 1000).toFixed(1)} s`, String);
    console.log(`  ${test.name}: ${result}`);
  }

  await few.rollUp();
  const startedMs = performance.now();
  const bytes = await many.rollUp();
  const seconds = (performance.now() - startedMs) / 1000;
  console.log(`The roll-up: ${seconds.toFixed(0)} s, and ${(bytes / many.rounds).toFixed(0)} bytes a round`);

  for (const history of [few, many]) await history.playToday();
  console.log(`Medians of ${REPEATS}, with ${few.rounds} rounds and with ${many.rounds}`);
  for (const test of CASES) if (!(await compare(few, many, test))) process.exitCode = 1;
}

async function main(): Promise<void> {
  const { rounds } = new Command()
    .option('--rounds <count>', 'the rounds of the larger month', positiveCount, 1_000_000)
    .parse()
    .opts<{ rounds: number }>();
  const postgres = await Postgres.start({ settings: { max_wal_size: '8GB' } });
  const histories: History[] = [];
  try {
    for (const count of [FEW_ROUNDS, rounds])
      histories.push(await History.start(await postgres.createDatabase(), count));
    await measure(...(histories as [History, History]));
  } finally {
    for (const history of histories) await history.stop();
    await postgres.remove();
  }
}

void main();
