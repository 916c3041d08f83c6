import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ID, TIME } from '../platform/database/columns';
import type { KeyRole } from './credential';

export type PlayState = 'open' | 'stopped';

/** The operator's own pages, which a player must be able to reach from the game. */
export type PlayerLinks = Partial<Record<'safePlay' | 'terms' | 'privacy', string>>;

@Entity('operators')
export class Operator {
  @PrimaryColumn(ID) id!: string;
  @Column('text') name!: string;
  /** The database refuses this operator's writes from any older program. */
  @Column('integer', { default: 1 }) leastVersion!: number;
  @Column('text', { default: 'UTC' }) timeZone!: string;
  @Column('text', { array: true, default: '{}' }) frameOrigins!: string[];
  @Column('boolean', { default: true }) hints!: boolean;
  @Column('json', { default: {} }) links!: PlayerLinks;
  @Column('text', { default: 'open' }) play!: PlayState;
  @Column({ ...TIME, nullable: true }) playChangedAt!: Date | null;
  @Column(TIME) createdAt!: Date;
}

@Entity('api_keys')
@Index('api_keys_by_secret', ['secretHash'], { unique: true })
export class ApiKey {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) @ForeignKey('operators', { name: 'api_keys_operator' }) operatorId!: string;
  @Column('text') role!: KeyRole;
  @Column('text') name!: string;
  @Column('bytea') secretHash!: Buffer;
  @Column(TIME) createdAt!: Date;
  @Column({ ...TIME, nullable: true }) revokedAt!: Date | null;
  /** From then on the key itself is refused. Its tokens, launches and links go on. */
  @Column({ ...TIME, nullable: true }) expiresAt!: Date | null;
  /** The admin who brought `expiresAt` forward. */
  @Column({ ...ID, nullable: true }) retiredByKeyId!: string | null;
}

@Entity('key_uses')
export class KeyUse {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) keyId!: string;
  @Column(TIME) at!: Date;
}

/** Replaced tokens are kept, so that their holders can be told what happened. */
@Entity('session_tokens')
export class SessionToken {
  @PrimaryColumn('bytea') secretHash!: Buffer;
  @Column(ID) operatorId!: string;
  @Column(ID) @ForeignKey('sessions', { name: 'session_tokens_session' }) sessionId!: string;
  @Column(ID) @ForeignKey('api_keys', { name: 'session_tokens_key' }) keyId!: string;
  @Column('integer') generation!: number;
  @Column('boolean') streamOnly!: boolean;
}
