import { ApiSchema } from '@nestjs/swagger';
import { PRESET_NAMES, type PresetName } from '../core/engine/presets';
import {
  DEFAULT_RULES,
  RULE_CHOICES,
  RULE_NAMES,
  RULE_RANGES,
  ruleFaults,
  type Rules,
} from '../core/engine/rules';
import { Field, type Kind } from '../platform/input/field';
import { choice, flag, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import { Problem } from '../platform/problems/problem';

const ABOUT: Record<keyof Rules, string> = {
  decks: 'Packs of 52 in the shoe.',
  dealing:
    '`machine` shuffles for every round; `shoe` and `handheld` (1 or 2 decks) deal on to the cut card.',
  penetration: 'The percentage of the cards before the cut card. Unused with `machine`.',
  burn: "Whether a shoe's first card is discarded or goes to the bottom.",
  playerCards: "Whether other players see a box's first two cards.",
  holeCard: '`peek`: the dealer takes a hole card and checks it. `none`: the second card comes last.',
  dealerBlackjackTakes: 'With no hole card: whether a dealer natural takes doubles and splits too.',
  dealerHitsSoft17: 'Whether the dealer draws on a soft 17.',
  blackjackPays: 'The odds paid on a natural.',
  insurance: 'Which hands are offered insurance.',
  doubleOn: 'The two-card totals that may double. The ranges mean hard totals.',
  doubleAfterSplit: 'Whether a split hand may double.',
  maxHands: 'The most hands that splitting may make in a box.',
  resplitAces: 'Whether split aces may be split again.',
  hitSplitAces: 'Whether split aces may draw more than one card.',
  surrender: '`late`: half the bet may be given up, unless the dealer has a natural.',
  boxes: 'Betting boxes on the table.',
  maxBoxesPerPlayer: 'The most boxes in which one player bets.',
  maxBetsPerBox: 'Above 1, players may bet behind.',
};

/** Some of the rules, to go on top of others. */
@ApiSchema({ name: 'RuleChanges' })
export class RuleChangesDto {}

@ApiSchema({ name: 'Rules' })
export class RulesDto {}

// The engine's own lists make the fields, so that a new rule cannot be left out of the API.
for (const name of RULE_NAMES) {
  const kind = kindOf(name);
  Field(kind, { about: ABOUT[name], optional: true })(RuleChangesDto.prototype, name);
  ResponseField({ ...kind.schema, example: DEFAULT_RULES[name] }, ABOUT[name])(RulesDto.prototype, name);
}

function kindOf(name: keyof Rules): Kind {
  const choices = (RULE_CHOICES as Partial<Record<string, readonly string[]>>)[name];
  const range = (RULE_RANGES as Partial<Record<string, { min: number; max: number }>>)[name];
  if (choices) return choice(choices);
  return range ? whole(range.min, range.max) : flag();
}

/** Refuses rules that are each valid, but contradict each other. */
export function checkRules(rules: Rules): Rules {
  const faults = ruleFaults(rules);
  if (faults.length > 0)
    throw Problem.invalidFields(faults.map(({ rule, detail }) => ({ pointer: `/rules/${rule}`, detail })));
  return rules;
}

@ApiSchema({ name: 'Preset' })
export class PresetDto {
  @ResponseField(schema.choice(PRESET_NAMES)) name!: PresetName;
  @ResponseField(schema.object(RulesDto)) rules!: Rules;
}

export const PresetPage = PageOf(PresetDto, 'PresetPage');
