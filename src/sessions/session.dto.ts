import { ApiSchema } from '@nestjs/swagger';
import { RULE_RANGES } from '../core/engine/rules';
import { Field } from '../platform/input/field';
import { choice, id, whole } from '../platform/input/kinds';
import { shape, Shown } from '../platform/openapi/shown';
import { PageOf, PageQuery } from '../platform/paging';

const STATUSES = ['open', 'ended'] as const;

@ApiSchema({ name: 'NewSession' })
export class NewSessionDto {
  @Field(id(), { about: 'Who sits down.', example: shape.id('ply').example })
  playerId!: string;

  @Field(id(), { about: 'Where.', example: shape.id('tbl').example })
  tableId!: string;

  @Field(whole(1, RULE_RANGES.boxes.max), {
    about: 'A box whose front bet is kept for this session.',
    optional: true,
  })
  box?: number;
}

export class SessionQuery extends PageQuery {
  @Field(id(), { about: "Only this player's.", optional: true })
  playerId?: string;

  @Field(id(), { about: 'Only those at this table.', optional: true })
  tableId?: string;

  @Field(choice(STATUSES), { about: 'Only open, or only ended ones.', optional: true })
  status?: (typeof STATUSES)[number];
}

@ApiSchema({ name: 'Session' })
export class SessionDto {
  @Shown(shape.id('ses')) id!: string;
  @Shown(shape.id('ply')) playerId!: string;
  @Shown(shape.id('tbl')) tableId!: string;
  @Shown(shape.id('key'), 'The key that issued its newest tokens.') keyId!: string;
  @Shown(shape.orNull(shape.whole(3)), 'The box that it holds.') box!: number | null;
  @Shown(shape.choice(STATUSES)) status!: (typeof STATUSES)[number];
  @Shown(shape.text('USD')) currency!: string;
  @Shown(shape.whole(2)) currencyDecimals!: number;
  @Shown(shape.money(100000), "The player's balance now.") balance!: number;
  @Shown(shape.money(0), 'So far. Bets that were taken back do not count.') staked!: number;
  @Shown(shape.money(0), 'So far.') returned!: number;
  @Shown({ ...shape.orNull(shape.id('rnd')), example: null }, "The game's open round.") currentRoundId!:
    string | null;
  @Shown(shape.orNull(shape.id('sho')), 'Null once the session has ended.') nextShoeId!: string | null;
  @Shown(shape.orNull(shape.hash())) nextShoeCommitment!: string | null;
  @Shown(shape.time()) createdAt!: string;
  @Shown({ ...shape.orNull(shape.time()), example: null }) endedAt!: string | null;
}

@ApiSchema({ name: 'OpenedSession' })
export class OpenedSessionDto extends SessionDto {
  @Shown(shape.text('pbt_example'), "For the player's browser or app, as its bearer credential.")
  token!: string;
  @Shown(shape.text('pbs_example'), "Opens this session's stream, and nothing else.") streamToken!: string;
}

export const SessionPage = PageOf(SessionDto, 'SessionPage');
