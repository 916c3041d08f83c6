import { ApiSchema } from '@nestjs/swagger';
import type { SeatNote } from '../games/play/game-state';
import { Field } from '../platform/input/field';
import { id, matching } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { RoundDto } from '../rounds/round.dto';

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
