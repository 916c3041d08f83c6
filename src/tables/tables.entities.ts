import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Seating } from '../core/engine/events';
import type { PresetName } from '../core/engine/presets';
import { RULES, type Rules } from '../core/engine/rules';
import type { SideBetOffer } from '../core/engine/side-bets/offers';
import { TABLE_SETTINGS, tableFunding, tableMode, tableStatus } from '../core/fairness/records';
import { loadRules, loadSideBets } from '../core/formats/versions';
import { oldestForm, withoutDefaults } from '../core/shapes';
import { ID, TIME } from '../platform/database/columns';

export const TABLE_MODES = tableMode.values;
export const TABLE_STATUSES = tableStatus.values;
export const FUNDINGS = tableFunding.values;
export type TableFunding = (typeof FUNDINGS)[number];
export type TableMode = (typeof TABLE_MODES)[number];
export type TableStatus = (typeof TABLE_STATUSES)[number];

/** Rules are stored in their oldest form, which older programs can use too, and are read with their defaults. */
const STORED_RULES = { to: (rules: Rules) => oldestForm(RULES, rules), from: loadRules };
const STORED_SIDE_BETS = { to: (offers: SideBetOffer[]) => offers, from: loadSideBets };
const STORED_SETTINGS = {
  to: (settings: TableSettings) => withoutDefaults(TABLE_SETTINGS, settings),
  from: (settings: Omit<TableSettings, 'minRoundSeconds' | 'funding'>) => ({
    funding: 'pitboss',
    minRoundSeconds: 0,
    ...settings,
    rules: STORED_RULES.from(settings.rules),
    sideBets: loadSideBets(settings.sideBets),
  }),
};

@Entity('tables')
@Index('tables_by_operator', ['operatorId', 'createdAt', 'id'])
export class Table {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) @ForeignKey('operators', { name: 'tables_operator' }) operatorId!: string;
  @Column('integer') version!: number;
  @Column('text') name!: string;
  @Column('text') currency!: string;
  @Column('integer') currencyDecimals!: number;
  @Column('bigint') minBet!: number;
  @Column('bigint') maxBet!: number;
  @Column('bigint') betStep!: number;
  @Column('text') preset!: PresetName;
  @Column('json', { transformer: STORED_RULES }) rules!: Rules;
  @Column('json', { default: [], transformer: STORED_SIDE_BETS }) sideBets!: SideBetOffer[];
  @Column('text') seating!: Seating;
  @Column('text') mode!: TableMode;
  @Column('text') status!: TableStatus;
  @Column('text', { default: 'pitboss' }) funding!: TableFunding;
  @Column('integer') bettingSeconds!: number;
  @Column('integer') decisionSeconds!: number;
  @Column('integer', { default: 0 }) minRoundSeconds!: number;
  @Column(TIME) createdAt!: Date;
  @Column(TIME) updatedAt!: Date;
}

export type TableSettings = Omit<Table, 'operatorId' | 'createdAt' | 'updatedAt'> & {
  createdAt: string;
  updatedAt: string;
};

/** A table as it stood from one change to the next. */
@Entity('table_versions')
export class TableVersion {
  @PrimaryColumn(ID) @ForeignKey('tables', { name: 'table_versions_table' }) tableId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column(ID) operatorId!: string;
  @Column(ID) keyId!: string;
  @Column(TIME) at!: Date;
  @Column('json', { transformer: STORED_SETTINGS }) settings!: TableSettings;
  @Column('text', { nullable: true }) reason!: string | null;
}

/** A currency that an operator has declared. ISO 4217's need no row. */
@Entity('currencies')
export class Currency {
  @PrimaryColumn(ID) @ForeignKey('operators', { name: 'currencies_operator' }) operatorId!: string;
  @PrimaryColumn('text') code!: string;
  @Column('integer') decimals!: number;
  @Column('boolean', { default: false }) playMoney!: boolean;
  @Column('bigint', { nullable: true }) guestBalance!: number | null;
}
