import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ID } from '../platform/database/columns';

/** An erased player who was blocked, excluded or limited. It goes when a new player takes that over. */
@Entity('erased_ids')
export class ErasedId {
  @PrimaryColumn(ID) operatorId!: string;
  /** A keyed hash of their external id. */
  @PrimaryColumn('bytea') hash!: Buffer;
  @PrimaryColumn(ID) playerId!: string;
  /** The admin who erased them. */
  @Column(ID) keyId!: string;
}
