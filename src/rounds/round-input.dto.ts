import { ApiSchema } from '@nestjs/swagger';
import { spellCard, type Card } from '../core/engine/cards';
import { ACTIONS, CLIENT_SEED_PATTERN, CUT_RANGE, type Action } from '../core/engine/events';
import { ROUND_STATUSES, type RoundStatus } from '../core/engine/round';
import { RULES } from '../core/engine/rules';
import { SIDE_BET_KINDS, SIDE_BETS, type SideStakes } from '../core/engine/side-bets/registry';
import { Field, type Kind } from '../platform/input/field';
import {
  choice,
  flag,
  id,
  listOf,
  matching,
  money,
  object,
  reason,
  time,
  whole,
} from '../platform/input/kinds';
import { PageQuery } from '../platform/paging';
import { CARD, DECISION_ID } from './event.schemas';

export const boxNumber = (): Kind => whole(1, RULES.boxes.max);
export const card = (): Kind =>
  matching(new RegExp(CARD.pattern as string), 'a card, as rank and suit, like AS or TD', spellCard);

@ApiSchema({ name: 'SideStakes', description: 'The amount on each kind of side bet.' })
class SideStakesDto {}

for (const kind of SIDE_BET_KINDS)
  Field(money(), { about: SIDE_BETS[kind].about, optional: true })(SideStakesDto.prototype, kind);

@ApiSchema({ name: 'NewBet' })
class NewBetDto {
  @Field(money(), { about: "Within the table's limits.", example: 1000 })
  amount!: number;

  @Field(boxNumber(), {
    about: "By default the session's, or else the lowest that is neither bet nor held.",
    optional: true,
  })
  box?: number;

  @Field(flag(), { about: 'Plays behind the front bet in `box`.', optional: true, default: false })
  behind?: boolean;

  @Field(object(SideStakesDto), {
    about: "On top of `amount`, within the limits of the table's `sideBets`.",
    optional: true,
  })
  sideBets?: SideStakes;
}

@ApiSchema({ name: 'BetRequest' })
export class BetRequestDto {
  // Room for more than any table takes, so that the refusal can name the table's own limit.
  @Field(listOf(object(NewBetDto), 21), { about: 'All are taken, or none. An empty list only sets `ready`.' })
  bets!: NewBetDto[];

  @Field(matching(CLIENT_SEED_PATTERN, '1 to 64 printable ASCII characters'), {
    about:
      'Goes into the shuffle, if this round opens a shoe. Send a fresh random one with each bet. Without a bet it is not used, and `warnings` says so.',
    optional: true,
    example: 'k3v9-lucky',
  })
  clientSeed?: string;

  @Field(whole(CUT_RANGE.min, CUT_RANGE.max), {
    about: "Where to cut a new shoe, in percent. A round goes by its bets' first cut.",
    optional: true,
  })
  cut?: number;

  @Field(
    matching(/^[0-9a-f]{64}$/, 'a nextShoeCommitment: 64 hex digits', (value) => value.trim().toLowerCase()),
    {
      about: 'The `nextShoeCommitment` that you saw. If it has changed, the bet is refused.',
      optional: true,
    },
  )
  shoeCommitment?: string;

  @Field(whole(1, 2 ** 31 - 1), {
    about:
      "The table's `version` that the player was shown. If the bet would have other terms, it is refused.",
    optional: true,
  })
  tableVersion?: number;

  @Field(flag(), {
    about: 'At a shared table, `false` keeps the betting window open for this session.',
    optional: true,
    default: true,
  })
  ready?: boolean;

  @Field(listOf(card(), 200), {
    about: 'Sandbox only: the cards to deal first, in dealing order. A round keeps its first stack.',
    optional: true,
  })
  stack?: Card[];
}

@ApiSchema({ name: 'ActionRequest' })
export class ActionRequestDto {
  @Field(id(), { about: "The `id` of one of the round's `decisions`.", example: DECISION_ID.example })
  decisionId!: string;

  @Field(choice(ACTIONS), { about: "One of that decision's `actions`.", example: 'stand' })
  type!: Action;

  @Field(money(), {
    about:
      'For `insure`, by default half the bet; and for `double` under `doubleForLess`, by default the bet.',
    optional: true,
  })
  amount?: number;
}

@ApiSchema({ name: 'VoidRequest' })
export class VoidRequestDto {
  @Field(reason(), { about: 'Why. Keys can read it; players cannot.', example: 'Dealt during maintenance' })
  reason!: string;
}

export class RoundQuery extends PageQuery {
  @Field(id(), { about: 'Only rounds that this session bet in.', optional: true })
  sessionId?: string;

  @Field(id(), { about: 'Only rounds that this player bet in.', optional: true })
  playerId?: string;

  @Field(id(), { about: 'Only rounds at this table.', optional: true })
  tableId?: string;

  @Field(choice(ROUND_STATUSES), { about: 'Only rounds with this status.', optional: true })
  status?: RoundStatus;

  @Field(time(), { about: 'Only rounds created at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only rounds created before this time.', optional: true })
  to?: Date;
}
