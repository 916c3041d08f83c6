import { ApiSchema } from '@nestjs/swagger';
import { ResponseField, schema } from '../platform/openapi/response-field';
import type { Total } from '../platform/totals';

@ApiSchema({ name: 'Bettor' })
export class BettorDto {
  @ResponseField(schema.id('ses'), "As in the round's events.") sessionId!: string;
  @ResponseField(schema.orNull(schema.text('Ada'))) displayName!: string | null;
  @ResponseField(schema.flag(false), "Whether it is the caller's.") mine!: boolean;
  @ResponseField(schema.optional(schema.id('ply')), 'For keys only.') playerId?: string;
  @ResponseField(schema.optional(schema.text('user-1815')), 'For keys only.') externalId?: string;
  @ResponseField(
    schema.optional(schema.money(100000)),
    "Before the player's first stake in the round. For keys, and for that player's token.",
  )
  balanceBefore?: Total;
  @ResponseField(
    schema.optional(schema.money(101000)),
    "After the player's last stake or return in the round.",
  )
  balanceAfter?: Total;
}

@ApiSchema({ name: 'RoundDetails' })
export class RoundDetailsDto {
  @ResponseField(schema.text('Main floor'), 'As it is called today.') tableName!: string;
  @ResponseField(
    schema.listOf(schema.object(BettorDto)),
    'Each session that placed a bet, even one that was taken back, in the order of their first bets.',
  )
  bettors!: BettorDto[];
}
