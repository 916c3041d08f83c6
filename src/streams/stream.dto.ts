import { ApiSchema } from '@nestjs/swagger';
import type { SeatNote } from '../games/play/game-state';
import { Field } from '../platform/input/field';
import { id, matching } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import type { Total } from '../platform/totals';
import { RoundDto } from '../rounds/round.dto';
import { TABLE_STATUSES, type TableStatus } from '../tables/tables.entities';

export class StreamQuery {
  @Field(id(), {
    about: "The session's `streamToken`, for a client that cannot send `Authorization`.",
    optional: true,
  })
  streamToken?: string;

  @Field(matching(/^.{0,40}$/, 'the id of a message of this stream'), {
    about: 'Resumes after this message. The `Last-Event-ID` header, if it is sent, goes first.',
    optional: true,
  })
  lastEventId?: string;
}

@ApiSchema({ name: 'Seat' })
export class SeatDto {
  @ResponseField(schema.id('ses')) sessionId!: string;
  @ResponseField(schema.orNull(schema.text('Ada'))) displayName!: string | null;
  @ResponseField(schema.orNull(schema.whole(3)), 'The box that it holds.') box!: number | null;
  @ResponseField(schema.flag(false), 'Whether it has bet, and waits for the deal.') ready!: boolean;
}

@ApiSchema({ name: 'Snapshot', description: 'The first message of a stream that is not resumed.' })
export class SnapshotDto {
  @ResponseField(schema.choice(['snapshot'])) type!: 'snapshot';
  @ResponseField(schema.listOf(schema.object(SeatDto))) seats!: SeatDto[];
  @ResponseField(schema.orNull(schema.object(RoundDto)), 'The open round, as the caller may see it.')
  round!: RoundDto | null;
}

@ApiSchema({ name: 'SeatsChanged', description: 'All the seats, after any of them has changed.' })
export class SeatsChangedDto {
  @ResponseField(schema.choice(['seats_changed'])) type!: 'seats_changed';
  @ResponseField(schema.listOf(schema.object(SeatDto))) seats!: SeatDto[];
}

@ApiSchema({
  name: 'TableChanged',
  description: 'The table was changed, closed or opened, or all play was stopped or opened. Read it again.',
})
export class TableChangedDto {
  @ResponseField(schema.choice(['table_changed'])) type!: 'table_changed';
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.whole(2)) tableVersion!: number;
  @ResponseField(schema.choice(TABLE_STATUSES), '`closed` also while play is stopped.') status!: TableStatus;
}

@ApiSchema({
  name: 'BalanceChanged',
  description: "A transfer or an adjustment has changed this session's player's balance.",
})
export class BalanceChangedDto {
  @ResponseField(schema.choice(['balance_changed'])) type!: 'balance_changed';
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.money(100000), 'When the message was made.') balance!: Total;
}

@ApiSchema({ name: 'SessionEnded', description: 'The last message of a session that has ended.' })
export class SessionEndedDto {
  @ResponseField(schema.choice(['session_ended'])) type!: 'session_ended';
  @ResponseField(schema.id('ses')) sessionId!: string;
}

export function showSeats(
  seats: readonly SeatNote[],
  nameOf: (playerId: string) => string | null,
): SeatDto[] {
  return seats.map(({ sessionId, playerId, box, ready }) => ({
    sessionId,
    displayName: nameOf(playerId),
    box,
    ready,
  }));
}
