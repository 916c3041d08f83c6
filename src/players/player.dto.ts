import { ApiSchema } from '@nestjs/swagger';
import { ReportPageOf } from '../operators/report-page';
import { Field, Patch } from '../platform/input/field';
import { choice, reason, text, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import { endOfExclusion } from './player-problems';
import { PLAYER_STATUSES, type Player, type PlayerStatus } from './player.entity';

@ApiSchema({ name: 'NewPlayer' })
export class NewPlayerDto {
  @Field(text(), {
    about: "The player's id in your own system. White space around it does not make it another.",
    example: 'user-1815',
  })
  externalId!: string;

  @Field(text(), { about: 'What others at the table see.', optional: true, example: 'Ada' })
  displayName?: string;
}

@ApiSchema({ name: 'PlayerChanges' })
export class PlayerChangesDto extends Patch {
  @Field(text(), { about: '`null` clears the name.', optional: true, nullable: true, example: 'Ada' })
  displayName?: string | null;

  @Field(choice(PLAYER_STATUSES), {
    about: 'A blocked player gets no new session, bet or deposit. Only an admin unblocks.',
    optional: true,
  })
  status?: PlayerStatus;

  @Field(reason(), {
    about:
      'Why the `status` changes; it is kept only if that does. An erasure leaves it, so name no person in it.',
    optional: true,
  })
  reason?: string;

  @Field(whole(1, 86_400), {
    about:
      "The time at play between two reality checks. A token sets the player's own, and a key the operator's; `null` clears that one. It is the only field for a token.",
    optional: true,
    nullable: true,
  })
  realityCheckSeconds?: number | null;
}

export class PlayerQuery extends PageQuery {
  @Field(text(), { about: 'Only the player with this id in your own system.', optional: true })
  externalId?: string;
}

@ApiSchema({ name: 'Player' })
export class PlayerDto {
  @ResponseField(schema.id('ply')) id!: string;
  @ResponseField(schema.text('user-1815')) externalId!: string;
  @ResponseField(schema.orNull(schema.text('Ada'))) displayName!: string | null;
  @ResponseField(schema.choice(PLAYER_STATUSES)) status!: PlayerStatus;
  @ResponseField(schema.flag(false), 'Whether an exclusion is in force.') excluded!: boolean;
  @ResponseField(schema.usuallyNull(schema.time()), 'Null unless it is in force and has an end.')
  excludedUntil!: string | null;
  @ResponseField(schema.orNull(schema.whole(1800)), 'The interval that holds: the shorter of the next two.')
  realityCheckSeconds!: number | null;
  @ResponseField(schema.orNull(schema.whole(1800))) ownRealityCheckSeconds!: number | null;
  @ResponseField(schema.orNull(schema.whole(3600))) operatorRealityCheckSeconds!: number | null;
  @ResponseField(schema.usuallyNull(schema.time()), 'When their name and external id were erased.')
  erasedAt!: string | null;
  @ResponseField(schema.time()) createdAt!: string;
}

export const PlayerPage = PageOf(PlayerDto, 'PlayerPage', { warns: true });

const CHANGES = ['blocked', 'unblocked', 'erased'] as const;

@ApiSchema({ name: 'PlayerHistoryEntry' })
export class PlayerHistoryEntryDto {
  @ResponseField(schema.choice(CHANGES)) type!: (typeof CHANGES)[number];
  @ResponseField(schema.orNull(schema.text('Chargeback, ticket 4471'))) reason!: string | null;
  @ResponseField(schema.id('key'), 'The key that did it.') keyId!: string;
  @ResponseField(schema.time()) at!: string;
}

export const PlayerHistoryPage = ReportPageOf(PlayerHistoryEntryDto, 'PlayerHistoryPage');

export function viewPlayer(player: Player, nowMs: number): PlayerDto {
  const { id, externalId, displayName, status, ownRealityCheckSeconds, operatorRealityCheckSeconds } = player;
  const untilMs = player.excludedUntil?.getTime() ?? 0;
  const intervals = [ownRealityCheckSeconds, operatorRealityCheckSeconds].filter((each) => each !== null);
  return {
    id,
    externalId,
    displayName,
    status,
    excluded: untilMs > nowMs,
    excludedUntil: untilMs > nowMs ? endOfExclusion(untilMs) : null,
    realityCheckSeconds: intervals.length > 0 ? Math.min(...intervals) : null,
    ownRealityCheckSeconds,
    operatorRealityCheckSeconds,
    erasedAt: player.erasedAt?.toISOString() ?? null,
    createdAt: player.createdAt.toISOString(),
  };
}
