import { ApiSchema } from '@nestjs/swagger';
import { SEATINGS, type Seating } from '../core/engine/events';
import { PRESET_NAMES, type PresetName } from '../core/engine/presets';
import type { Rules } from '../core/engine/rules';
import { TABLE_SETTINGS } from '../core/fairness/records';
import { Field, Patch } from '../platform/input/field';
import { choice, money, object, reason, text, whole } from '../platform/input/kinds';
import { PageQuery } from '../platform/paging';
import { currencyCode } from './currency.dto';
import { RuleChangesDto } from './rules.dto';
import { newSideBetOffers, type NewSideBetOfferDto } from './side-bets.dto';
import {
  FUNDINGS,
  TABLE_MODES,
  TABLE_STATUSES,
  type TableFunding,
  type TableMode,
  type TableStatus,
} from './tables.entities';

const seconds = () => whole(1, 365 * 86_400);

@ApiSchema({ name: 'NewTable' })
export class NewTableDto {
  @Field(text(), { about: 'What players see in the lobby.', example: 'Main floor' })
  name!: string;

  @Field(currencyCode(), {
    about: 'An ISO 4217 code, a declared one, or `FUN` for a sandbox.',
    example: 'USD',
  })
  currency!: string;

  @Field(money(), { about: 'The least bet; a multiple of `betStep`.', example: 500 })
  minBet!: number;

  @Field(money(), { about: 'The greatest bet; a multiple of `betStep`.', example: 50000 })
  maxBet!: number;

  @Field(money(), {
    about:
      'Every bet is a multiple of this. By default the least that keeps payouts whole: 2, or 10 at 6:5 and 7:5.',
    optional: true,
    example: 100,
  })
  betStep?: number;

  @Field(choice(PRESET_NAMES), {
    about: 'The rules to start from.',
    optional: true,
    default: 'standard',
    example: 'atlantic-city',
  })
  preset?: PresetName;

  @Field(object(RuleChangesDto), {
    about: 'Rules on top of the preset.',
    optional: true,
    example: { dealing: 'machine' },
  })
  rules?: Partial<Rules>;

  @Field(newSideBetOffers(), {
    about: 'The side bets that it offers, each kind once.',
    optional: true,
    example: [],
  })
  sideBets?: NewSideBetOfferDto[];

  @Field(choice(SEATINGS), {
    about: '`private`: a game for each player. `shared`: one for all.',
    optional: true,
    default: 'private',
  })
  seating?: Seating;

  @Field(choice(TABLE_MODES), {
    about: 'A `sandbox` lets bets stack the cards. It follows from the currency.',
    optional: true,
  })
  mode?: TableMode;

  @Field(choice(FUNDINGS), {
    about: "Whose wallet its stakes come from: the one that Pitboss keeps, or the operator's own.",
    optional: true,
    default: 'pitboss',
  })
  funding?: TableFunding;

  @Field(seconds(), { about: "A shared table's betting window.", optional: true, default: 15 })
  bettingSeconds?: number;

  @Field(seconds(), {
    about: 'Time for each decision: by default a day, or 30 at a shared table.',
    optional: true,
  })
  decisionSeconds?: number;

  @Field(whole(0, TABLE_SETTINGS.minRoundSeconds.max), {
    about: "The least time from the deal of a player's last round, at any table, to their next bet.",
    optional: true,
    default: 0,
  })
  minRoundSeconds?: number;
}

@ApiSchema({ name: 'TableChanges', description: '`currency`, `seating`, `mode` and `funding` never change.' })
export class TableChangesDto extends Patch {
  @Field(text(), { about: 'What players see in the lobby.', optional: true })
  name?: string;

  @Field(money(), { about: 'The least bet.', optional: true, example: 1000 })
  minBet?: number;

  @Field(money(), { about: 'The greatest bet.', optional: true })
  maxBet?: number;

  @Field(money(), { about: 'Every bet is a multiple of this.', optional: true })
  betStep?: number;

  @Field(object(RuleChangesDto), {
    about: 'Merged into the present rules.',
    optional: true,
    example: { surrender: 'late' },
  })
  rules?: Partial<Rules>;

  @Field(newSideBetOffers(), {
    about:
      'Replaces the whole list, so a line that is left out has its default again. `[]` removes them all.',
    optional: true,
  })
  sideBets?: NewSideBetOfferDto[];

  @Field(choice(TABLE_STATUSES), { about: 'A closed table takes no new session or bet.', optional: true })
  status?: TableStatus;

  @Field(seconds(), { about: "A shared table's betting window.", optional: true })
  bettingSeconds?: number;

  @Field(seconds(), { about: 'Time for each decision.', optional: true })
  decisionSeconds?: number;

  @Field(whole(0, TABLE_SETTINGS.minRoundSeconds.max), {
    about: "The least time from the deal of a player's last round, at any table, to their next bet.",
    optional: true,
  })
  minRoundSeconds?: number;

  @Field(reason(), { about: "Why. It is kept in the table's history, and is not signed.", optional: true })
  reason?: string;
}

export class TableQuery extends PageQuery {
  @Field(choice(TABLE_STATUSES), { about: 'Only tables with this status.', optional: true })
  status?: TableStatus;

  @Field(choice(SEATINGS), { about: 'Only tables with this seating.', optional: true })
  seating?: Seating;

  @Field(currencyCode(), { about: 'Only tables in this currency.', optional: true })
  currency?: string;
}
