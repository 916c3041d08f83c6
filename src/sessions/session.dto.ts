import { ApiSchema } from '@nestjs/swagger';
import { RULES } from '../core/engine/rules';
import { Field } from '../platform/input/field';
import { choice, id, text, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import type { Total } from '../platform/totals';

const STATUSES = ['open', 'ended'] as const;

export const WalletTokenField = () =>
  Field(text(4000), {
    about:
      'Your own token for the player, which is only ever sent back to your wallet. A table with `funding: operator` needs it, and others ignore it. A renewal without one keeps the last.',
    optional: true,
  });

@ApiSchema({ name: 'NewSession' })
export class NewSessionDto {
  @Field(id(), { about: 'Who sits down.', example: schema.id('ply').example })
  playerId!: string;

  @Field(id(), { about: 'Where.', example: schema.id('tbl').example })
  tableId!: string;

  @Field(whole(1, RULES.boxes.max), {
    about: 'A box whose front bet is kept for this session.',
    optional: true,
  })
  box?: number;

  @WalletTokenField()
  walletToken?: string;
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
  @ResponseField(schema.id('ses')) id!: string;
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.id('key'), 'The key that issued its newest tokens.') keyId!: string;
  @ResponseField(schema.orNull(schema.whole(3)), 'The box that it holds.') box!: number | null;
  @ResponseField(schema.choice(STATUSES)) status!: (typeof STATUSES)[number];
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.whole(2)) currencyDecimals!: number;
  @ResponseField(schema.money(100000), "The player's balance now.") balance!: Total;
  @ResponseField(schema.money(0), 'So far. Bets that were taken back do not count.') staked!: Total;
  @ResponseField(schema.money(0), 'So far.') returned!: Total;
  @ResponseField(schema.money(0), '`returned` less `staked`.') net!: Total;
  @ResponseField(
    schema.usuallyNull(schema.time()),
    "From when the table's `minRoundSeconds` allows a bet. Null if it allows one now.",
  )
  nextBetAt!: string | null;
  @ResponseField(schema.usuallyNull(schema.whole(1800)), "The player's interval that holds.")
  realityCheckSeconds!: number | null;
  @ResponseField(
    schema.usuallyNull(schema.time()),
    'From when bets wait for a reality check. Null without an interval, and once the session has ended.',
  )
  realityCheckAt!: string | null;
  @ResponseField(schema.usuallyNull(schema.id('rnd')), "The game's open round.")
  currentRoundId!: string | null;
  @ResponseField(schema.orNull(schema.id('sho')), 'Null once the session has ended.') nextShoeId!:
    string | null;
  @ResponseField(schema.orNull(schema.hash())) nextShoeCommitment!: string | null;
  @ResponseField(schema.time()) createdAt!: string;
  @ResponseField(schema.usuallyNull(schema.time())) endedAt!: string | null;
}

@ApiSchema({ name: 'OpenedSession' })
export class OpenedSessionDto extends SessionDto {
  @ResponseField(schema.text('pbt_example'), "For the player's browser or app, as its bearer credential.")
  token!: string;
  @ResponseField(schema.text('pbs_example'), "Opens this session's stream, and nothing else.")
  streamToken!: string;
}

export const SessionPage = PageOf(SessionDto, 'SessionPage');
