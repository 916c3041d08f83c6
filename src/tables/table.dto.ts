import { ApiSchema } from '@nestjs/swagger';
import type { PlayerLinks } from '../access/access.entities';
import { SEATINGS, type Seating } from '../core/engine/events';
import { PRESET_NAMES, type PresetName } from '../core/engine/presets';
import type { Rules } from '../core/engine/rules';
import { SIDE_BET_KINDS, type SideBetKind } from '../core/engine/side-bets/registry';
import { PlayerLinksDto } from '../operators/player-links.dto';
import { ReportPageOf } from '../operators/report-page';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import { RulesDto } from './rules.dto';
import { SideBetOfferDto } from './side-bets.dto';
import {
  FUNDINGS,
  TABLE_MODES,
  TABLE_STATUSES,
  type TableFunding,
  type TableMode,
  type TableStatus,
} from './tables.entities';

const WARNING_CODES = ['countable_shoe', 'player_advantage', 'low_return'] as const;

@ApiSchema({ name: 'Warning' })
export class WarningDto {
  @ResponseField(schema.choice(WARNING_CODES)) code!: (typeof WARNING_CODES)[number];
  @ResponseField(schema.text('The shoe is dealt on, so a card counter can beat this table.')) detail!: string;
  @ResponseField(
    schema.optional(schema.choice(SIDE_BET_KINDS)),
    'The side bet that it is about. Absent for the main game.',
  )
  sideBet?: SideBetKind;
}

@ApiSchema({ name: 'TableSettings' })
export class TableSettingsDto {
  @ResponseField(schema.id('tbl')) id!: string;
  @ResponseField(schema.whole(1), 'Raised by each change. In quotes, it is the `ETag`.') version!: number;
  @ResponseField(schema.text('Main floor')) name!: string;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2), 'How many digits of an amount lie after the decimal point.')
  currencyDecimals!: number;
  @ResponseField(schema.money(500)) minBet!: number;
  @ResponseField(schema.money(50000)) maxBet!: number;
  @ResponseField(schema.money(100)) betStep!: number;
  @ResponseField(schema.choice(PRESET_NAMES), 'What the rules started from.') preset!: PresetName;
  @ResponseField(schema.object(RulesDto)) rules!: Rules;
  @ResponseField(schema.listOf(schema.object(SideBetOfferDto))) sideBets!: SideBetOfferDto[];
  @ResponseField(
    schema.money(600000),
    'The most that one round can cost the house: all bets at their maximum, with the best hands and the best lines.',
  )
  maxLiability!: number;
  @ResponseField(schema.choice(SEATINGS)) seating!: Seating;
  @ResponseField(schema.choice(TABLE_MODES)) mode!: TableMode;
  @ResponseField(schema.choice(FUNDINGS), 'Whose wallet its stakes come from.') funding!: TableFunding;
  @ResponseField(schema.choice(TABLE_STATUSES)) status!: TableStatus;
  @ResponseField(schema.whole(15)) bettingSeconds!: number;
  @ResponseField(schema.whole(86400)) decisionSeconds!: number;
  @ResponseField(schema.whole(0), "The least time between the starts of a player's rounds.")
  minRoundSeconds!: number;
  @ResponseField(schema.time()) createdAt!: string;
  @ResponseField(schema.time()) updatedAt!: string;
  @ResponseField(
    schema.listOf(schema.object(WarningDto)),
    'Ways in which these rules can lose the house money, or pay players too little.',
  )
  warnings!: WarningDto[];
}

@ApiSchema({ name: 'Table' })
export class TableDto extends TableSettingsDto {
  @ResponseField(schema.flag(false), 'Whether its currency is worth nothing.') playMoney!: boolean;
  @ResponseField(
    schema.flag(false),
    "Whether the operator has stopped all play. A token then reads `status` as `closed`; staff read the table's own.",
  )
  stopped!: boolean;
  @ResponseField(schema.flag(true), 'Whether the operator lets players ask for hints.') hints!: boolean;
  @ResponseField(schema.object(PlayerLinksDto)) links!: PlayerLinks;
  @ResponseField(schema.whole(2), 'How many sessions are open.') seated!: number;
  @ResponseField(
    schema.orNull(schema.whole(7)),
    'The most sessions that a shared table takes; null for a private one.',
  )
  capacity!: number | null;
  @ResponseField(schema.listOf(schema.whole(3)), 'The boxes that sessions hold at a shared table.')
  heldBoxes!: number[];
}

@ApiSchema({ name: 'TableChange' })
export class TableChangeDto {
  @ResponseField(schema.time()) at!: string;
  @ResponseField(schema.id('key'), 'The admin key that made the change.') keyId!: string;
  @ResponseField(schema.text('Floor manager'), "That key's name.") keyName!: string;
  @ResponseField(schema.usuallyNull(schema.time()), 'When that key was revoked, if it was.')
  keyRevokedAt!: string | null;
  @ResponseField(schema.orNull(schema.text('Higher limits for the weekend')), 'Why, if the admin said so.')
  reason!: string | null;
  @ResponseField(schema.object(TableSettingsDto)) before!: TableSettingsDto;
  @ResponseField(schema.object(TableSettingsDto)) after!: TableSettingsDto;
}

export const TablePage = PageOf(TableDto, 'TablePage');
export const TableChangePage = ReportPageOf(TableChangeDto, 'TableChangePage');
