import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { RoundStatus } from '../core/engine/round';
import type { SideBetKind } from '../core/engine/side-bets/registry';
import type { PackedFact } from '../core/formats/packing';
import { ID, TIME } from '../platform/database/columns';
import type { Total } from '../platform/totals';
import type { SeatNote } from './play/game-state';
import type { StoredState } from './store/stored-state';

@Entity('games')
@Index('games_by_wake_time', ['wakeAt'], { where: 'wake_at IS NOT NULL' })
export class StoredGame {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) operatorId!: string;
  @Column(ID) @ForeignKey('tables', { name: 'games_table' }) tableId!: string;
  @Column('bigint') version!: number;
  /** Random, and new with each version, since a rewound game can reach the same version again. */
  @Column('bigint', { default: 0 }) nonce!: number;
  /** Set if `pitboss recover` has failed on it: its seeds may be known, so nobody may play on. */
  @Column('boolean', { default: false }) halted!: boolean;
  @Column({ ...TIME, nullable: true }) dueAt!: Date | null;
  @Column({ ...TIME, nullable: true }) wakeAt!: Date | null;
  @Column({ ...ID, nullable: true }) roundId!: string | null;
  @Column('json') state!: StoredState;
}

@Entity('sessions')
@Index('sessions_one_table_at_a_time', ['playerId'], { unique: true, where: 'ended_at IS NULL' })
@Index('sessions_open_by_table', ['tableId'], { where: 'ended_at IS NULL' })
@Index('sessions_by_operator', ['operatorId', 'createdAt', 'id'])
@Index('sessions_by_player', ['playerId', 'createdAt', 'id'])
@Index('sessions_ended_by_game', { synchronize: false })
export class Session {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) operatorId!: string;
  @Column(ID) @ForeignKey('players', { name: 'sessions_player' }) playerId!: string;
  @Column(ID) tableId!: string;
  @Column(ID) @ForeignKey('games', { name: 'sessions_game' }) gameId!: string;
  /** The key that issued its newest tokens. */
  @Column(ID) keyId!: string;
  @Column('integer', { nullable: true }) box!: number | null;
  @Column('integer') tokenGeneration!: number;
  /** At a table that the operator's wallet funds. */
  @Column('text', { nullable: true }) sealedWalletToken!: string | null;
  /** The versions of its game at which it sat down and left. */
  @Column('bigint') firstVersion!: number;
  @Column('bigint', { nullable: true }) lastVersion!: number | null;
  /** Written when the session ends; until then its seat counts them. */
  @Column('bigint') staked!: Total;
  @Column('bigint') returned!: Total;
  /** Written when it ends, like the sums. */
  @Column({ ...TIME, nullable: true }) lastDealAt!: Date | null;
  /** What the next reality check counts from, if not from `createdAt`: the last one, or an earlier session's start. */
  @Column({ ...TIME, nullable: true }) atPlaySince!: Date | null;
  @Column(TIME) createdAt!: Date;
  @Column({ ...TIME, nullable: true }) endedAt!: Date | null;
}

/** For finding and adding up rounds. What happened in one is in its moves. */
@Entity('rounds')
@Index('rounds_by_operator', ['operatorId', 'createdAt', 'id'])
@Index('rounds_by_table', ['tableId', 'createdAt'])
export class StoredRound {
  @PrimaryColumn(ID) id!: string;
  @Column(ID) operatorId!: string;
  @Column(ID) tableId!: string;
  @Column('integer') tableVersion!: number;
  @Column(ID) gameId!: string;
  @Column('text') status!: RoundStatus;
  @Column('bigint') firstVersion!: number;
  @Column('bigint', { nullable: true }) lastVersion!: number | null;
  /** The three sums are the main game's, without side bets. They are final once the round has finished. */
  @Column('bigint') wagered!: number;
  @Column('bigint') staked!: number;
  @Column('bigint') returned!: number;
  @Column(TIME) createdAt!: Date;
  @Column({ ...TIME, nullable: true }) finishedAt!: Date | null;
}

/** What a finished round staked on one kind of side bet, and got back. It repeats what reports search rounds by. */
@Entity('round_side_bets')
@Index('round_side_bets_by_table', ['operatorId', 'tableId', 'finishedAt'])
export class RoundSideBets {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn(ID) roundId!: string;
  @PrimaryColumn(ID) kind!: SideBetKind;
  @Column(ID) tableId!: string;
  @Column('integer') tableVersion!: number;
  @Column('text') status!: RoundStatus;
  @Column('integer') bets!: number;
  @Column('bigint') staked!: number;
  @Column('bigint') returned!: number;
  @Column(TIME) finishedAt!: Date;
}

/** An admin's words are kept here, out of the log, so that they can be erased. */
@Entity('round_voids')
export class RoundVoid {
  @PrimaryColumn(ID) @ForeignKey('rounds', { name: 'round_voids_round' }) roundId!: string;
  @Column(ID) operatorId!: string;
  @Column({ ...ID, nullable: true }) keyId!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
}

@Entity('bets')
@Index('bets_by_player', ['playerId', 'roundCreatedAt'])
export class StoredBet {
  @PrimaryColumn(ID) roundId!: string;
  @PrimaryColumn(ID) id!: string;
  @Column(ID) operatorId!: string;
  @Column(ID) playerId!: string;
  @Column(ID) sessionId!: string;
  @Column(TIME) roundCreatedAt!: Date;
  @Column('smallint') box!: number;
  @Column('boolean') behind!: boolean;
  @Column('bigint') amount!: number;
  @Column('boolean') withdrawn!: boolean;
}

@Entity('moves')
export class StoredMove {
  @PrimaryColumn(ID) gameId!: string;
  @PrimaryColumn('bigint') version!: number;
  @Column(ID) operatorId!: string;
  @Column(TIME) at!: Date;
  @Column({ ...ID, nullable: true }) roundId!: string | null;
  @Column('integer', { nullable: true }) firstSeq!: number | null;
  @Column('json', { nullable: true }) events!: PackedFact[] | null;
  /** All the seats, if this move changed any. */
  @Column('json', { nullable: true }) seats!: SeatNote[] | null;
}
