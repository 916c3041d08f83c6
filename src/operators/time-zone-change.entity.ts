import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../platform/database/columns';

/** Limits need these, since a period that a change cuts into runs to its end. */
@Entity('time_zone_changes')
export class TimeZoneChange {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn('integer') number!: number;
  @Column(TIME) at!: Date;
  @Column('text') formerZone!: string;
}
