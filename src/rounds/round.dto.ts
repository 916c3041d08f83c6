import { ApiSchema } from '@nestjs/swagger';
import type { Card } from '../core/engine/cards';
import {
  ACTIONS,
  DECISION_KINDS,
  HAND_STATUSES,
  OUTCOMES,
  type Action,
  type DecisionKind,
  type HandStatus,
  type Outcome,
  type RoundEvent,
} from '../core/engine/events';
import { ROUND_STATUSES, type RoundStatus } from '../core/engine/round';
import {
  SIDE_BET_KINDS,
  sideBetLine,
  type SideBetKind,
  type SideBetLine,
} from '../core/engine/side-bets/registry';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import type { Total } from '../platform/totals';
import { WarningsField, type RequestWarning } from '../platform/warnings';
import { ACTION_EVENT, CARD, DECISION_ID, EVENT } from './event.schemas';

@ApiSchema({ name: 'Cards' })
class CardsDto {
  @ResponseField(
    { ...schema.listOf(schema.orNull(CARD)), example: ['8S', '8D'] },
    'Null for a card that the caller may not see.',
  )
  cards!: (Card | null)[];
  @ResponseField(schema.whole(16), 'Of the cards that the caller sees.') total!: number;
  @ResponseField(schema.flag(false), 'Whether an ace counts 11.') soft!: boolean;
}

@ApiSchema({ name: 'Hand' })
class HandDto extends CardsDto {
  @ResponseField(schema.whole(1), 'Its number in the box, which it keeps.') hand!: number;
  @ResponseField(schema.choice(HAND_STATUSES)) status!: HandStatus;
}

@ApiSchema({ name: 'Box' })
class BoxDto {
  @ResponseField(schema.whole(1)) box!: number;
  @ResponseField(schema.listOf(schema.object(HandDto)), 'In playing order.') hands!: HandDto[];
}

@ApiSchema({ name: 'Stake' })
class StakeDto {
  @ResponseField(schema.whole(1)) hand!: number;
  @ResponseField(schema.money(1000)) stake!: number;
  @ResponseField(schema.usuallyNull(schema.choice(OUTCOMES)), 'Null while it is open.')
  outcome!: Outcome | null;
  @ResponseField(schema.money(0), 'The stake is part of this.') returned!: number;
}

@ApiSchema({ name: 'Insurance' })
class InsuranceDto {
  @ResponseField(schema.money(500)) amount!: number;
  @ResponseField(schema.money(0)) returned!: number;
}

@ApiSchema({ name: 'SideBet' })
class SideBetDto {
  @ResponseField(schema.choice(SIDE_BET_KINDS)) kind!: SideBetKind;
  @ResponseField(schema.money(100)) amount!: number;
  @ResponseField(
    schema.usuallyNull(schema.choice(sideBetLine.values)),
    'The line that has won. Null while it is open, and after a loss or a void.',
  )
  line!: SideBetLine | null;
  @ResponseField(schema.money(0), 'The stake is part of this.') returned!: number;
}

@ApiSchema({ name: 'Bet' })
export class BetDto {
  @ResponseField(schema.id('bet')) id!: string;
  @ResponseField(schema.id('ses')) sessionId!: string;
  @ResponseField(schema.optional(schema.id('ply')), 'For keys only.') playerId?: string;
  @ResponseField(schema.orNull(schema.text('Ada'))) displayName!: string | null;
  @ResponseField(schema.flag(true), "Whether it is the caller's.") mine!: boolean;
  @ResponseField(schema.whole(1)) box!: number;
  @ResponseField(schema.flag(false)) behind!: boolean;
  @ResponseField(schema.money(1000)) amount!: number;
  @ResponseField(schema.money(1000), 'So far, with side bets, doubles, splits and insurance.')
  staked!: number;
  @ResponseField(schema.money(0), 'So far.') returned!: number;
  @ResponseField(schema.usuallyNull(schema.object(InsuranceDto))) insurance!: InsuranceDto | null;
  @ResponseField({ ...schema.listOf(schema.object(SideBetDto)), example: [] }) sideBets!: SideBetDto[];
  @ResponseField(schema.listOf(schema.object(StakeDto)), 'The hands that it rides on, in playing order.')
  hands!: StakeDto[];
}

@ApiSchema({ name: 'Decision' })
class DecisionDto {
  @ResponseField(DECISION_ID) id!: string;
  @ResponseField(schema.choice(DECISION_KINDS)) kind!: DecisionKind;
  @ResponseField(schema.id('bet')) betId!: string;
  @ResponseField(schema.whole(1)) box!: number;
  @ResponseField(schema.whole(1)) hand!: number;
  @ResponseField(
    schema.optional({
      ...schema.listOf(schema.choice(ACTIONS)),
      example: ['hit', 'stand', 'double', 'split'],
    }),
    'What the rules allow, whatever the balance. Only for the player who decides.',
  )
  actions?: Action[];
  @ResponseField(
    schema.optional({ ...schema.money(0), example: undefined }),
    'The most that `insure` takes, or `double` where it may be for less.',
  )
  maxAmount?: number;
  @ResponseField(schema.time(), 'Then the table stands or declines for the player.') deadline!: string;
}

@ApiSchema({ name: 'Round' })
export class RoundDto {
  @ResponseField(schema.id('rnd')) id!: string;
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.orNull(schema.id('sho')), 'Null before the deal.') shoeId!: string | null;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2)) currencyDecimals!: number;
  @ResponseField(schema.choice(ROUND_STATUSES, 'playing')) status!: RoundStatus;
  @ResponseField(schema.time()) createdAt!: string;
  @ResponseField(schema.usuallyNull(schema.time())) finishedAt!: string | null;
  @ResponseField(schema.usuallyNull(schema.time()), 'While betting: when the deal comes at the latest.')
  bettingDeadline!: string | null;
  @ResponseField(
    schema.whole(9),
    'The `seq` of its newest event. Of two views of a round, the higher is the later.',
  )
  lastSeq!: number;
  @ResponseField({ ...schema.object(CardsDto), example: { cards: ['9S', null], total: 9, soft: false } })
  dealer!: CardsDto;
  @ResponseField(
    schema.listOf(schema.object(BoxDto)),
    'Those in play, from first base. Empty before the deal.',
  )
  boxes!: BoxDto[];
  @ResponseField(schema.listOf(schema.object(BetDto)), 'In the order in which they were placed.')
  bets!: BetDto[];
  @ResponseField(schema.listOf(schema.object(DecisionDto)), 'The open ones.') decisions!: DecisionDto[];
  @ResponseField(schema.optional(schema.money(99000)), "For a token: its player's balance.") balance?: Total;
  @ResponseField(
    schema.optional(schema.usuallyNull(schema.text(''))),
    "For keys: an admin's reason for voiding it.",
  )
  voidReason?: string | null;
  @ResponseField(schema.orNull(schema.id('sho')), "The game's next shoe; null once the game has ended.")
  nextShoeId!: string | null;
  @ResponseField(schema.orNull(schema.hash())) nextShoeCommitment!: string | null;
  @ResponseField({ ...schema.listOf(EVENT), example: [] }, 'What this request added to the log.')
  events!: RoundEvent[];
  @WarningsField() warnings?: RequestWarning[];
}

@ApiSchema({ name: 'EventList' })
export class EventListDto {
  @ResponseField(schema.listOf(EVENT)) data!: RoundEvent[];
}

@ApiSchema({ name: 'ActionList' })
export class ActionListDto {
  @ResponseField(schema.listOf(ACTION_EVENT)) data!: RoundEvent[];
}

export const RoundPage = PageOf(RoundDto, 'RoundPage', { warns: true });
