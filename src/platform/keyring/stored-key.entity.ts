import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../database/columns';

@Entity('keyring')
export class StoredKey {
  @PrimaryColumn(ID) id!: string;
  @Column('text') purpose!: 'sealing' | 'signing' | 'hashing';
  @Column('bytea', { nullable: true }) publicKey!: Buffer | null;
  /** The key, sealed under one that is derived from PITBOSS_SECRET. Once retired, under the current sealing key. */
  @Column('bytea') wrapped!: Buffer;
  @Column(TIME) createdAt!: Date;
  @Column({ ...TIME, nullable: true }) retiredAt!: Date | null;
}
