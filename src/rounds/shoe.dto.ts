import { ApiSchema } from '@nestjs/swagger';
import type { Card } from '../core/engine/cards';
import { retiredReason, type RetiredReason } from '../core/engine/retirement';
import { RULES, type Rules } from '../core/engine/rules';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { CARD } from './event.schemas';

@ApiSchema({ name: 'Shoe' })
export class ShoeDto {
  @ResponseField(schema.id('sho')) id!: string;
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.choice(['next', 'active', 'retired'], 'retired')) status!:
    'next' | 'active' | 'retired';
  @ResponseField(schema.orNull(schema.choice(retiredReason.values))) retiredReason!: RetiredReason | null;
  @ResponseField(schema.whole(6), "For a next shoe, as the table's rules now are.") decks!: number;
  @ResponseField(schema.choice(RULES.burn.values)) burn!: Rules['burn'];
  @ResponseField(schema.hash(), 'The SHA-256 of the server seed.') commitment!: string;
  @ResponseField(schema.listOf(schema.text('k3v9-lucky'))) clientSeeds!: string[];
  @ResponseField(schema.orNull(schema.whole(50))) cut!: number | null;
  @ResponseField(schema.orNull(schema.hash()), 'Null until the shoe is retired.') serverSeed!: string | null;
  @ResponseField(schema.flag(false), "A sandbox round's own shoe, which claims no fairness.")
  stacked!: boolean;
  @ResponseField(schema.usuallyNull(schema.listOf(CARD)), "A stacked shoe's first cards, once it is retired.")
  stack!: Card[] | null;
  @ResponseField(schema.time()) committedAt!: string;
  @ResponseField(schema.orNull(schema.time())) retiredAt!: string | null;
}
