import { ApiSchema } from '@nestjs/swagger';
import { ACTIONS } from '../../core/engine/events';
import { SIDE_BET_KINDS } from '../../core/engine/side-bets/registry';
import { limitKind, limitPeriod } from '../../core/fairness/records';
import { ResponseField, schema } from '../openapi/response-field';
import { PROBLEMS } from './problem';

@ApiSchema({ name: 'FieldError' })
class FieldErrorDto {
  @ResponseField(
    schema.text('/bets/0/amount'),
    'A JSON pointer into the body, or `/name` for a query parameter or header.',
  )
  pointer!: string;
  @ResponseField(schema.text('amount must be a whole number.')) detail!: string;
}

@ApiSchema({ name: 'Problem', description: 'An RFC 9457 problem. Branch on `code`.' })
export class ProblemDto {
  @ResponseField(schema.text('urn:pitboss:problem:invalid_request')) type!: string;
  @ResponseField(schema.text('The request is not valid')) title!: string;
  @ResponseField(schema.whole(400)) status!: number;
  @ResponseField(schema.text('amount must be a whole number.'), 'What went wrong, and what to do next.')
  detail!: string;
  @ResponseField(schema.choice(Object.keys(PROBLEMS))) code!: string;
  @ResponseField(schema.optional(schema.listOf(schema.object(FieldErrorDto))), 'With `invalid_request`.')
  errors?: FieldErrorDto[];
  @ResponseField(
    schema.optional(schema.listOf(schema.choice(ACTIONS))),
    'With `illegal_action`: the legal ones.',
  )
  actions?: string[];
  @ResponseField(schema.optional(schema.money(500)), 'With `bet_out_of_limits`.') minBet?: number;
  @ResponseField(schema.optional(schema.money(50000)), 'With `bet_out_of_limits`.') maxBet?: number;
  @ResponseField(schema.optional(schema.money(100)), 'With `bet_out_of_limits`.') betStep?: number;
  @ResponseField(
    schema.optional(schema.choice(SIDE_BET_KINDS)),
    'With `bet_out_of_limits`, if the limits are those of a side bet.',
  )
  sideBet?: string;
  @ResponseField(schema.optional(schema.choice(limitKind.values)), 'With `limit_reached`.') kind?: string;
  @ResponseField(schema.optional(schema.choice(limitPeriod.values)), 'With `limit_reached`.') period?: string;
  @ResponseField(schema.optional(schema.money(500)), 'With `limit_reached`.') remaining?: number;
  @ResponseField(schema.optional(schema.time()), 'With `limit_reached`.') resetsAt?: string;
  @ResponseField(
    schema.optional(schema.orNull(schema.time())),
    'With `player_excluded`. Null if it is permanent.',
  )
  until?: string | null;
  @ResponseField(schema.optional(schema.time()), 'With `too_soon`.') nextBetAt?: string;
  @ResponseField(schema.optional(schema.id('ses')), 'With `player_already_seated`.') sessionId?: string;
  @ResponseField(schema.optional(schema.id('tbl')), 'With `player_already_seated`, for a launch or a guest.')
  tableId?: string;
  @ResponseField(schema.optional(schema.orNull(schema.text('de'))), 'With a launch that opens no more.')
  language?: string | null;
  @ResponseField(
    schema.optional(schema.orNull(schema.text('https://casino.example/lobby'))),
    'With a launch that opens no more.',
  )
  lobbyUrl?: string | null;
  @ResponseField(
    schema.optional(schema.id('rnd')),
    'With `round_in_progress`, `betting_closed` and `table_changed`.',
  )
  roundId?: string;
  @ResponseField(
    schema.optional(schema.text('token_expired')),
    "With `wallet_refused`: the wallet's own code.",
  )
  reason?: string;
  @ResponseField(schema.optional(schema.hash()), 'With `commitment_changed`.') nextShoeCommitment?: string;
  @ResponseField(schema.optional(schema.whole(2)), 'With `table_changed`: the version that a bet now gets.')
  tableVersion?: number;
}
