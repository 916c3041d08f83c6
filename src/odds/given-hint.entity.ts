import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Action } from '../core/engine/events';
import type { Hint } from '../core/odds/hint';
import { ID, TIME } from '../platform/database/columns';

@Entity('hints')
export class GivenHint implements Hint {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) roundId!: string;
  @PrimaryColumn(ID) decisionId!: string;
  @Column(ID) playerId!: string;
  @Column('text') action!: Action;
  @Column('json') expectedValues!: Hint['expectedValues'];
  /** When it was first given. */
  @Column(TIME) at!: Date;
}
