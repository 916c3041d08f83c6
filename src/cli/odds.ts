import type { Command } from 'commander';
import type { Chart, ChartCell, ChartRow } from '../core/odds/chart';
import type { SideBetOdds } from '../core/odds/side-bet-odds';
import type { TableOdds } from '../core/odds/table-odds';
import { chosenRules, withRuleOptions, type RuleOptions } from './odds-options';

const LETTERS = { stand: 'S', hit: 'H', double: 'D', split: 'P', surrender: 'R' };
const LEGEND =
  'S stand, H hit, D double, P split, R surrender. Where a play is not allowed, play the small letter.';

export function registerOdds(program: Command): void {
  withRuleOptions(program.command('odds'))
    .description("work out a table's exact house edge and its best strategy")
    .action(async (options: RuleOptions, command: Command) => {
      const rules = chosenRules(options, command);
      const { analyse } = await import('../core/odds/analysis.js');
      const { tableOdds } = await import('../core/odds/table-odds.js');
      const odds = tableOdds(analyse(rules), rules, options.sideBets ?? []);
      console.log(options.json ? JSON.stringify(odds, null, 2) : describe(odds));
    });
}

function describe({
  houseEdgePercent,
  rtpPercent,
  assumptions,
  rules,
  strategy,
  sideBets,
}: TableOdds): string {
  const lines = [
    `House edge        ${houseEdgePercent.toFixed(4)}%`,
    `Return to player  ${rtpPercent.toFixed(4)}%`,
    assumptions,
  ];
  if (houseEdgePercent < 0) lines.push('Warning: with these rules the house loses to the best play.');
  if (rules.dealing !== 'machine') lines.push('This shoe can be counted: see "pitboss simulate --count".');
  return [...lines, '', ...sideBets.flatMap(describeSideBet), ...describeChart(strategy)].join('\n');
}

function describeSideBet({ kind, houseEdgePercent, lines }: SideBetOdds): string[] {
  return [
    `Side bet ${kind}: house edge ${houseEdgePercent.toFixed(4)}%`,
    ...lines.map(
      ({ line, pays, chancePercent }) =>
        `  ${line.padEnd(16)}${`${pays} to 1`.padStart(10)}${chancePercent.toFixed(4).padStart(10)}% of rounds`,
    ),
    ...(houseEdgePercent < 0 ? ['Warning: this pay table favours the player.'] : []),
    '',
  ];
}

function describeChart({ upcards, hard, soft, pairs, exceptions }: Chart): string[] {
  const line = (label: string, cells: string[]) =>
    (label.padEnd(7) + cells.map((cell) => cell.padEnd(4)).join('')).trimEnd();
  const section = (title: string, rows: ChartRow[]) => [
    line(title, upcards),
    ...rows.map(({ hand, plays }) => line(hand, plays.map(lettersOf))),
    '',
  ];
  return [
    ...section('Hard', hard),
    ...section('Soft', soft),
    ...section('Pairs', pairs),
    LEGEND,
    ...exceptions.map(({ hand, upcard, action }) => `Exception: ${action} with ${hand} against ${upcard}.`),
  ];
}

function lettersOf({ action, otherwise }: ChartCell): string {
  // A pair that cannot be split is played as its total, unless it is doubled.
  const twoLetters = action === 'double' || action === 'surrender' || otherwise === 'double';
  return LETTERS[action] + (twoLetters ? LETTERS[otherwise].toLowerCase() : '');
}
