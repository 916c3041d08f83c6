import { ApiSchema } from '@nestjs/swagger';
import type { SeatNote } from '../games/play/game-state';
import { Field } from '../platform/input/field';
import { id, matching } from '../platform/input/kinds';
import { shape, Shown } from '../platform/openapi/shown';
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
  @Shown(shape.id('ses')) sessionId!: string;
  @Shown(shape.orNull(shape.text('Ada'))) displayName!: string | null;
  @Shown(shape.orNull(shape.whole(3)), 'The box that it holds.') box!: number | null;
  @Shown(shape.flag(false), 'Whether it has bet, and waits for the deal.') ready!: boolean;
}

@ApiSchema({ name: 'Snapshot', description: 'The first message of a stream that is not resumed.' })
export class SnapshotDto {
  @Shown(shape.choice(['snapshot'])) type!: 'snapshot';
  @Shown(shape.listOf(shape.object(SeatDto))) seats!: SeatDto[];
  @Shown(shape.orNull(shape.object(RoundDto)), 'The open round, as the caller may see it.')
  round!: RoundDto | null;
}

@ApiSchema({ name: 'SeatsChanged', description: 'All the seats, after any of them has changed.' })
export class SeatsChangedDto {
  @Shown(shape.choice(['seats_changed'])) type!: 'seats_changed';
  @Shown(shape.listOf(shape.object(SeatDto))) seats!: SeatDto[];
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
