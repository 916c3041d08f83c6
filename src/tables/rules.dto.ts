import { ApiSchema } from '@nestjs/swagger';
import { PRESET_NAMES, type PresetName } from '../core/engine/presets';
import { RULE_NAMES, ruleFaults, RULES, type Rules } from '../core/engine/rules';
import { valuesOf, type Shape } from '../core/shapes';
import { Field, type Kind } from '../platform/input/field';
import { choice, flag, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import { Problem } from '../platform/problems/problem';

/** Some of the rules, to go on top of others. */
@ApiSchema({ name: 'RuleChanges' })
export class RuleChangesDto {}

@ApiSchema({ name: 'Rules' })
export class RulesDto {}

// The engine's own definitions make the fields, so that a new rule cannot be left out of the API.
for (const name of RULE_NAMES) {
  const rule: Shape & { about: string } = RULES[name];
  const kind = kindOf(rule);
  const nullable = rule.values?.includes(null) || undefined;
  // A later rule is absent from the events of a round that does not use it.
  const shown = { ...kind.schema, nullable, example: rule.default, required: !rule.since };
  Field(kind, { about: rule.about, optional: true, nullable })(RuleChangesDto.prototype, name);
  ResponseField(shown, rule.about)(RulesDto.prototype, name);
}

function kindOf(rule: Shape): Kind {
  const values = valuesOf(rule)?.filter((value) => value !== null) ?? [];
  if (rule.schema.type === 'string') return choice(values as string[]);
  return rule.schema.type === 'integer' ? whole(values[0] as number, values.at(-1) as number) : flag();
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
