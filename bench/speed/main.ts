import { cpus, totalmem } from 'node:os';
import { inspect } from 'node:util';
import { Command, Option } from 'commander';
import { count, positiveCount } from '../support/options';
import { queryOnce } from '../support/postgres';
import { exitOnSignal } from '../support/processes';
import { measureCapacity } from './capacity';
import { measureCrowd } from './crowd';
import { measureHistory } from './history';
import { measureMoves } from './moves';
import { measureOutage } from './outage';
import { measurePeople } from './people';
import { POSTGRES_SETTINGS, progress, Rig } from './rig';
import { measureStreams } from './streams';
import { measureNeighbour, measureWallet } from './wallet';
import { measureWebhooks } from './webhooks';

interface Options {
  json?: boolean;
  full?: boolean;
  wallet?: boolean;
  only?: Part[];
  seconds: number;
  rounds: number;
  minutes: number;
  pace: number;
  gather?: number;
  profile?: string;
}

const PARTS = {
  people: (rig: Rig, { seconds }: Options) => measurePeople(rig, 1, seconds),
  spread: (rig: Rig, { seconds }: Options) => measurePeople(rig, 2, seconds),
  capacity: (rig: Rig, { seconds }: Options) => measureCapacity(rig, seconds),
  moves: (rig: Rig, { seconds }: Options) => measureMoves(rig, seconds),
  streams: (rig: Rig, { seconds }: Options) => measureStreams(rig, seconds),
  history: (rig: Rig, { rounds, seconds }: Options) => measureHistory(rig, rounds, seconds / 2),
  crowd: (rig: Rig, { minutes }: Options) => measureCrowd(rig, minutes),
  wallet: (rig: Rig, { seconds }: Options) => measureWallet(rig, seconds),
  neighbour: (rig: Rig, { seconds, pace }: Options) => measureNeighbour(rig, seconds, pace),
  webhooks: (rig: Rig, { seconds }: Options) => measureWebhooks(rig, 6 * seconds),
  outage: (rig: Rig, { minutes, pace }: Options) => measureOutage(rig, minutes, pace),
};
type Part = keyof typeof PARTS;
const ALL_PARTS = Object.keys(PARTS) as Part[];

function partsOf({ only, full, wallet }: Options): Part[] {
  if (only) return only;
  if (full) return ALL_PARTS;
  return wallet ? ['wallet', 'neighbour', 'webhooks'] : ['people', 'spread', 'moves', 'streams'];
}

const LAYOUT = { depth: null, breakLength: 110 };
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
const toJson = (figures: object) => JSON.stringify(figures, rounded, 2);

async function bench(options: Options): Promise<void> {
  const rig = await Rig.start(options.profile ? ['--cpu-prof', `--cpu-prof-dir=${options.profile}`] : []);
  if (options.gather !== undefined) rig.variables.PITBOSS_GATHER_MS = `${options.gather}`;
  try {
    const [server] = await queryOnce(
      rig.postgres.url,
      `SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync`,
    );
    const machine = {
      cpu: cpus()[0]?.model,
      cores: cpus().length,
      memoryGigabytes: totalmem() / 1e9,
      node: process.version,
    };
    const results: Record<string, object> = { machine, postgres: { ...server, ...POSTGRES_SETTINGS } };
    // At once, so that a long run which is cut short has still told something.
    const show = (figures: object) =>
      options.json ?? console.log(inspect(JSON.parse(toJson(figures)), LAYOUT));
    show(results);
    for (const part of partsOf(options)) {
      progress(`measuring ${part}`);
      const result = (results[part] = await PARTS[part](rig, options));
      show({ [part]: result });
      if ('met' in result) {
        progress(`${result.met ? 'Met' : 'MISSED'}: ${result.target}`);
        if (!result.met) process.exitCode = 1;
      }
      await rig.clear();
    }
    if (options.json) console.log(toJson(results));
  } finally {
    await rig.remove();
  }
}

exitOnSignal();
new Command('npm run bench --')
  .description('Measures the service on a PostgreSQL server of its own. docs/performance.md has the method.')
  .option('--json', 'print the figures as JSON')
  .option('--wallet', "measure the operator's wallet and webhooks: the parts wallet, neighbour and webhooks")
  .option('--full', 'measure every part, which takes over an hour')
  .addOption(new Option('--only <parts...>', 'measure these parts alone').choices(ALL_PARTS))
  .option(
    '--seconds <n>',
    'the length of a short run; the longer ones are multiples of it',
    positiveCount,
    10,
  )
  .option('--rounds <n>', 'the length of the long history', positiveCount, 1_000_000)
  .option('--minutes <n>', 'the length of crowd and of outage', positiveCount, 10)
  .option('--pace <n>', 'the moves a second that are tried in neighbour and in outage', positiveCount, 250)
  .option('--gather <ms>', 'PITBOSS_GATHER_MS, in place of its default', count)
  .option('--profile <folder>', "write each instance's CPU profile there")
  .action(bench)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error);
    process.exit(1);
  });
