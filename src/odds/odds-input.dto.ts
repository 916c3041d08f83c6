import { ApiSchema } from '@nestjs/swagger';
import { isCard, RANKS, spellCard } from '../core/engine/cards';
import { PRESET_NAMES, type PresetName } from '../core/engine/presets';
import { RULES, type Rules } from '../core/engine/rules';
import { SIDE_BET_KINDS, type SideBetKind } from '../core/engine/side-bets/registry';
import type { Pays } from '../core/engine/side-bets/wager';
import { Field, type Kind } from '../platform/input/field';
import { choice, flag, id, listOf, money, object, time, whole } from '../platform/input/kinds';
import { PageQuery } from '../platform/paging';
import { RuleChangesDto } from '../tables/rules.dto';
import { ABOUT_KINDS, PaysDto } from '../tables/side-bets.dto';

const MOST_CARDS = 21;

/** A card as a round shows it, or just its rank: suits have no bearing on the odds. */
function cardOrRank(): Kind {
  return {
    schema: { type: 'string', pattern: '^[A2-9TJQK][SHDC]?$' },
    normalise: (value) =>
      typeof value === 'string' || typeof value === 'number' ? spellCard(String(value)) : value,
    validate: (value) =>
      isCard(value) || (RANKS as readonly unknown[]).includes(value)
        ? null
        : 'must be a card like AS or TD, or a rank like A or T',
  };
}

function hand(): Kind {
  const list = listOf(cardOrRank(), MOST_CARDS);
  return {
    ...list,
    schema: { ...list.schema, minItems: 2 },
    validate: (value) =>
      list.validate(value) ?? ((value as unknown[]).length < 2 ? 'must hold two cards or more' : null),
  };
}

export class RulesQuestionDto {
  @Field(choice(PRESET_NAMES), {
    about: 'The rules to start from.',
    optional: true,
    default: 'standard',
    example: 'las-vegas',
  })
  preset?: PresetName;

  @Field(object(RuleChangesDto), {
    about: 'Rules on top of the preset.',
    optional: true,
    example: { decks: 2 },
  })
  rules?: Partial<Rules>;
}

const UNUSED_LIMIT = {
  about: "Has no bearing on the odds. It lets you send a table's side bets as they are.",
  optional: true,
};

@ApiSchema({ name: 'SideBetQuestion' })
class SideBetQuestionDto {
  @Field(choice(SIDE_BET_KINDS), { about: ABOUT_KINDS, example: 'pairs' })
  kind!: SideBetKind;

  @Field(object(PaysDto), {
    about: 'The lines that differ from their defaults.',
    optional: true,
    example: { mixed: 5 },
  })
  pays?: Pays;

  @Field(money(), UNUSED_LIMIT)
  minBet?: number;

  @Field(money(), UNUSED_LIMIT)
  maxBet?: number;
}

@ApiSchema({ name: 'OddsQuestion' })
export class OddsQuestionDto extends RulesQuestionDto {
  @Field(listOf(object(SideBetQuestionDto), SIDE_BET_KINDS.length), {
    about: 'Side bets to value under these rules, each kind once.',
    optional: true,
  })
  sideBets?: SideBetQuestionDto[];
}

@ApiSchema({ name: 'HandQuestion' })
export class HandQuestionDto extends RulesQuestionDto {
  @Field(hand(), { about: "The player's cards, or their ranks.", example: ['8S', '8D'] })
  cards!: string[];

  @Field(cardOrRank(), { about: "The dealer's upcard, or its rank.", example: 'TH' })
  upcard!: string;

  @Field(flag(), {
    about: 'Whether the hand came from a split. Its first card is then the one that was split.',
    optional: true,
    default: false,
  })
  afterSplit?: boolean;

  @Field(whole(1, RULES.maxHands.max), {
    about:
      'How many hands the box has, with this one. At `maxHands` it cannot split. Above 1 it implies `afterSplit`, which alone means 2.',
    optional: true,
  })
  hands?: number;
}

export class HintQuery {
  @Field(id(), { about: 'One of your open decisions. By default the first.', optional: true })
  decisionId?: string;
}

export class RtpQuery extends PageQuery {
  @Field(id(), { about: 'Only this table.', optional: true })
  tableId?: string;

  @Field(time(), { about: 'Only rounds that finished at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only rounds that finished before this time.', optional: true })
  to?: Date;
}
