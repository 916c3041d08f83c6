import { PRESET_NAMES, rulesOf } from '../../src/core/engine/presets';
import type { Rules } from '../../src/core/engine/rules';
import { SIDE_BET_KINDS } from '../../src/core/engine/side-bets/registry';
import { payTablesOf, type PayTable } from '../../src/core/odds/side-bet-odds';

/** A table to be played and compared with its analysis. Its name is its seed. */
export interface ProofCase {
  name: string;
  rules: Rules;
  sideBets?: PayTable[];
}

export const PRESET_CASES: ProofCase[] = PRESET_NAMES.map((name) => ({
  name,
  rules: rulesOf(name, { dealing: 'machine' }),
}));

const OPTIONS: Partial<Rules>[] = [
  { surrender: 'early' },
  { surrender: 'early_except_ace' },
  { charlie: 5 },
  { charlie: 6 },
  { charlie: 7 },
  { blackjackPays: '2:1' },
  { doubleForLess: true, splitBy: 'rank' },
  { holeCard: 'none', surrender: 'early', charlie: 5 },
];

/** The rules that no preset has, each on top of `online`. */
export const OPTION_CASES: ProofCase[] = OPTIONS.map((own) => ({
  name: Object.entries(own)
    .map(([rule, value]) => `${rule}: ${String(value)}`)
    .join(', '),
  rules: rulesOf('online', own),
}));

export const SIDE_BET_CASE: ProofCase = {
  name: 'side bets',
  rules: rulesOf('online'),
  sideBets: payTablesOf(SIDE_BET_KINDS.map((kind) => ({ kind }))),
};
