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
import { shape, Shown, type Schema } from '../platform/openapi/shown';
import { PageOf } from '../platform/paging';
import { ACTION_EVENT, CARD, DECISION_ID, EVENT } from './event.schemas';

const notYet = (schema: Schema) => ({ ...shape.orNull(schema), example: null });

@ApiSchema({ name: 'Cards' })
class CardsDto {
  @Shown(
    { ...shape.listOf(shape.orNull(CARD)), example: ['8S', '8D'] },
    'Null for a card that the caller may not see.',
  )
  cards!: (Card | null)[];
  @Shown(shape.whole(16), 'Of the cards that the caller sees.') total!: number;
  @Shown(shape.flag(false), 'Whether an ace counts 11.') soft!: boolean;
}

@ApiSchema({ name: 'Hand' })
class HandDto extends CardsDto {
  @Shown(shape.whole(1), 'Its number in the box, which it keeps.') hand!: number;
  @Shown(shape.choice(HAND_STATUSES)) status!: HandStatus;
}

@ApiSchema({ name: 'Box' })
class BoxDto {
  @Shown(shape.whole(1)) box!: number;
  @Shown(shape.listOf(shape.object(HandDto)), 'In playing order.') hands!: HandDto[];
}

@ApiSchema({ name: 'Stake' })
class StakeDto {
  @Shown(shape.whole(1)) hand!: number;
  @Shown(shape.money(1000)) stake!: number;
  @Shown(notYet(shape.choice(OUTCOMES)), 'Null while it is open.') outcome!: Outcome | null;
  @Shown(shape.money(0), 'The stake is part of this.') returned!: number;
}

@ApiSchema({ name: 'Insurance' })
class InsuranceDto {
  @Shown(shape.money(500)) amount!: number;
  @Shown(shape.money(0)) returned!: number;
}

@ApiSchema({ name: 'Bet' })
export class BetDto {
  @Shown(shape.id('bet')) id!: string;
  @Shown(shape.id('ses')) sessionId!: string;
  @Shown(shape.optional(shape.id('ply')), 'For keys only.') playerId?: string;
  @Shown(shape.orNull(shape.text('Ada'))) displayName!: string | null;
  @Shown(shape.flag(true), "Whether it is the caller's.") mine!: boolean;
  @Shown(shape.whole(1)) box!: number;
  @Shown(shape.flag(false)) behind!: boolean;
  @Shown(shape.money(1000)) amount!: number;
  @Shown(shape.money(1000), 'So far, with doubles, splits and insurance.') staked!: number;
  @Shown(shape.money(0), 'So far.') returned!: number;
  @Shown(notYet(shape.object(InsuranceDto))) insurance!: InsuranceDto | null;
  @Shown(shape.listOf(shape.object(StakeDto)), 'The hands that it rides on, in playing order.')
  hands!: StakeDto[];
}

@ApiSchema({ name: 'Decision' })
class DecisionDto {
  @Shown(DECISION_ID) id!: string;
  @Shown(shape.choice(DECISION_KINDS)) kind!: DecisionKind;
  @Shown(shape.id('bet')) betId!: string;
  @Shown(shape.whole(1)) box!: number;
  @Shown(shape.whole(1)) hand!: number;
  @Shown(
    shape.optional({ ...shape.listOf(shape.choice(ACTIONS)), example: ['hit', 'stand', 'double', 'split'] }),
    'What the rules allow, whatever the balance. Only for the player who decides.',
  )
  actions?: Action[];
  @Shown(
    shape.optional({ ...shape.money(0), example: undefined }),
    'For insurance: the most that `insure` takes.',
  )
  maxAmount?: number;
  @Shown(shape.time(), 'Then the table stands or declines for the player.') deadline!: string;
}

@ApiSchema({ name: 'Round' })
export class RoundDto {
  @Shown(shape.id('rnd')) id!: string;
  @Shown(shape.id('tbl')) tableId!: string;
  @Shown(shape.orNull(shape.id('sho')), 'Null before the deal.') shoeId!: string | null;
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.whole(2)) currencyDecimals!: number;
  @Shown(shape.choice(ROUND_STATUSES, 'playing')) status!: RoundStatus;
  @Shown(shape.time()) createdAt!: string;
  @Shown(notYet(shape.time())) finishedAt!: string | null;
  @Shown(notYet(shape.time()), 'While betting: when the deal comes at the latest.') bettingDeadline!:
    string | null;
  @Shown(shape.whole(9), 'The `seq` of its newest event. Of two views of a round, the higher is the later.')
  lastSeq!: number;
  @Shown({ ...shape.object(CardsDto), example: { cards: ['9S', null], total: 9, soft: false } })
  dealer!: CardsDto;
  @Shown(shape.listOf(shape.object(BoxDto)), 'Those in play, from first base. Empty before the deal.')
  boxes!: BoxDto[];
  @Shown(shape.listOf(shape.object(BetDto)), 'In the order in which they were placed.') bets!: BetDto[];
  @Shown(shape.listOf(shape.object(DecisionDto)), 'The open ones.') decisions!: DecisionDto[];
  @Shown(shape.optional(shape.money(99000)), "For a token: its player's balance.") balance?: number;
  @Shown(shape.optional(notYet(shape.text(''))), "For keys: an admin's reason for voiding it.") voidReason?:
    string | null;
  @Shown(shape.orNull(shape.id('sho')), "The game's next shoe; null once the game has ended.") nextShoeId!:
    string | null;
  @Shown(shape.orNull(shape.hash())) nextShoeCommitment!: string | null;
  @Shown({ ...shape.listOf(EVENT), example: [] }, 'What this request added to the log.')
  events!: RoundEvent[];
}

@ApiSchema({ name: 'EventList' })
export class EventListDto {
  @Shown(shape.listOf(EVENT)) data!: RoundEvent[];
}

@ApiSchema({ name: 'ActionList' })
export class ActionListDto {
  @Shown(shape.listOf(ACTION_EVENT)) data!: RoundEvent[];
}

export const RoundPage = PageOf(RoundDto, 'RoundPage');
