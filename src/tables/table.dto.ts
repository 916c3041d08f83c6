import { ApiSchema } from '@nestjs/swagger';
import { SEATINGS, type Seating } from '../core/engine/events';
import { PRESET_NAMES, type PresetName } from '../core/engine/presets';
import type { Rules } from '../core/engine/rules';
import { shape, Shown } from '../platform/openapi/shown';
import { PageOf } from '../platform/paging';
import { RulesDto } from './rules.dto';
import { TABLE_MODES, TABLE_STATUSES, type TableMode, type TableStatus } from './tables.entities';

@ApiSchema({ name: 'Warning' })
export class WarningDto {
  @Shown(shape.choice(['countable_shoe', 'player_advantage'])) code!: 'countable_shoe' | 'player_advantage';
  @Shown(shape.text('The shoe is dealt on, so a card counter can beat this table.')) detail!: string;
}

@ApiSchema({ name: 'TableSettings' })
export class TableSettingsDto {
  @Shown(shape.id('tbl')) id!: string;
  @Shown(shape.whole(1), 'Raised by each change. In quotes, it is the `ETag`.') version!: number;
  @Shown(shape.text('Main floor')) name!: string;
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.whole(2), 'How many digits of an amount lie after the decimal point.')
  currencyDecimals!: number;
  @Shown(shape.money(500)) minBet!: number;
  @Shown(shape.money(50000)) maxBet!: number;
  @Shown(shape.money(100)) betStep!: number;
  @Shown(shape.choice(PRESET_NAMES), 'What the rules started from.') preset!: PresetName;
  @Shown(shape.object(RulesDto)) rules!: Rules;
  @Shown(shape.choice(SEATINGS)) seating!: Seating;
  @Shown(shape.choice(TABLE_MODES)) mode!: TableMode;
  @Shown(shape.choice(TABLE_STATUSES)) status!: TableStatus;
  @Shown(shape.whole(15)) bettingSeconds!: number;
  @Shown(shape.whole(86400)) decisionSeconds!: number;
  @Shown(shape.time()) createdAt!: string;
  @Shown(shape.time()) updatedAt!: string;
  @Shown(shape.listOf(shape.object(WarningDto)), 'Ways in which these rules can lose the house money.')
  warnings!: WarningDto[];
}

@ApiSchema({ name: 'Table' })
export class TableDto extends TableSettingsDto {
  @Shown(shape.whole(2), 'How many sessions are open.') seated!: number;
  @Shown(shape.orNull(shape.whole(7)), 'The most sessions that a shared table takes; null for a private one.')
  capacity!: number | null;
  @Shown(shape.listOf(shape.whole(3)), 'The boxes that sessions hold at a shared table.')
  heldBoxes!: number[];
}

@ApiSchema({ name: 'TableChange' })
export class TableChangeDto {
  @Shown(shape.time()) at!: string;
  @Shown(shape.id('key'), 'The admin key that made the change.') keyId!: string;
  @Shown(shape.object(TableSettingsDto)) before!: TableSettingsDto;
  @Shown(shape.object(TableSettingsDto)) after!: TableSettingsDto;
}

export const TablePage = PageOf(TableDto, 'TablePage');
export const TableChangePage = PageOf(TableChangeDto, 'TableChangePage');
