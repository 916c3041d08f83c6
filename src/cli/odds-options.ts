import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { PRESET_NAMES, rulesOf, type PresetName } from '../core/engine/presets';
import { ruleFaults, type Rules } from '../core/engine/rules';
import type { PayTable } from '../core/odds/side-bet-odds';
import { wholeNumber } from './numbers';
import { parseSideBets } from './side-bets-option';

const MOST_THREADS = 256;

export interface RuleOptions {
  preset: PresetName;
  rules?: Partial<Rules>;
  sideBets?: PayTable[];
  json?: boolean;
}

export interface RunOptions {
  seed?: string;
  threads?: number;
}

export function withRuleOptions(command: Command): Command {
  return command
    .option('--preset <name>', PRESET_NAMES.join(', '), parsePreset, 'standard')
    .option('--rules <json>', `rules on top of the preset, such as '{"decks":2}'`, parseRules)
    .option(
      '--side-bets <list>',
      `kinds, such as pairs,three_card, or JSON such as '[{"kind":"pairs","pays":{"mixed":5}}]'`,
      parseSideBets,
    )
    .option('--json', 'print the result as JSON');
}

export function withRunOptions(command: Command): Command {
  return command
    .option('--seed <text>', 'gives the same result again, on any number of threads (default: a new one)')
    .option(
      '--threads <number>',
      'worker threads (default: one for each core)',
      wholeNumber(1, MOST_THREADS),
    );
}

export function chosenRules(options: RuleOptions, command: Command): Rules {
  const rules = rulesOf(options.preset, options.rules);
  const faults = ruleFaults(rules);
  if (faults.length > 0) command.error(faults.map(({ detail }) => `error: --rules: ${detail}`).join('\n'));
  return rules;
}

/** No more threads than there are batches to give them. */
export function chosenRun({ seed, threads }: RunOptions, batches: number): Required<RunOptions> {
  return {
    seed: seed ?? randomBytes(8).toString('hex'),
    threads: Math.min(threads ?? availableParallelism(), Math.ceil(batches)),
  };
}

function parsePreset(text: string): PresetName {
  const preset = PRESET_NAMES.find((name) => name === text.trim().toLowerCase());
  if (!preset) throw new InvalidArgumentError(`Choose one of ${PRESET_NAMES.join(', ')}.`);
  return preset;
}

/** As forgiving as the API: a choice may be in capitals, and null is no rule. `chosenRules` checks the values. */
function parseRules(text: string): Partial<Rules> {
  let rules: unknown;
  try {
    rules = JSON.parse(text.trim());
  } catch {
    // The one message below serves for both faults.
  }
  if (typeof rules !== 'object' || rules === null || Array.isArray(rules)) {
    throw new InvalidArgumentError(
      `Give a JSON object, quoted for your shell: '{"decks":2,"surrender":"late"}'.`,
    );
  }
  return Object.fromEntries(
    Object.entries(rules as Record<string, unknown>)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, typeof value === 'string' ? value.trim().toLowerCase() : value]),
  );
}
