import { ApiSchema } from '@nestjs/swagger';
import type { Card } from '../core/engine/cards';
import { RETIRED_REASONS, type RetiredReason } from '../core/engine/retirement';
import { RULE_CHOICES, type Rules } from '../core/engine/rules';
import { shape, Shown } from '../platform/openapi/shown';
import { CARD } from './event.schemas';

@ApiSchema({ name: 'Shoe' })
export class ShoeDto {
  @Shown(shape.id('sho')) id!: string;
  @Shown(shape.id('tbl')) tableId!: string;
  @Shown(shape.choice(['next', 'active', 'retired'], 'retired')) status!: 'next' | 'active' | 'retired';
  @Shown(shape.orNull(shape.choice(RETIRED_REASONS))) retiredReason!: RetiredReason | null;
  @Shown(shape.whole(6), "For a next shoe, as the table's rules now are.") decks!: number;
  @Shown(shape.choice(RULE_CHOICES.burn)) burn!: Rules['burn'];
  @Shown(shape.hash(), 'The SHA-256 of the server seed.') commitment!: string;
  @Shown(shape.listOf(shape.text('k3v9-lucky'))) clientSeeds!: string[];
  @Shown(shape.orNull(shape.whole(50))) cut!: number | null;
  @Shown(shape.orNull(shape.hash()), 'Null until the shoe is retired.') serverSeed!: string | null;
  @Shown(shape.flag(false), "A sandbox round's own shoe, which claims no fairness.") stacked!: boolean;
  @Shown(
    { ...shape.orNull(shape.listOf(CARD)), example: null },
    "A stacked shoe's first cards, once it is retired.",
  )
  stack!: Card[] | null;
  @Shown(shape.time()) committedAt!: string;
  @Shown(shape.orNull(shape.time())) retiredAt!: string | null;
}
