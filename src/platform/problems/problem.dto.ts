import { ApiSchema } from '@nestjs/swagger';
import { ACTIONS } from '../../core/engine/events';
import { shape, Shown } from '../openapi/shown';
import { PROBLEMS } from './problem';

@ApiSchema({ name: 'FieldError' })
class FieldErrorDto {
  @Shown(
    shape.text('/bets/0/amount'),
    'A JSON pointer into the body, or `/name` for a query parameter or header.',
  )
  pointer!: string;
  @Shown(shape.text('amount must be a whole number.')) detail!: string;
}

@ApiSchema({ name: 'Problem', description: 'An RFC 9457 problem. Branch on `code`.' })
export class ProblemDto {
  @Shown(shape.text('urn:pitboss:problem:invalid_request')) type!: string;
  @Shown(shape.text('The request is not valid')) title!: string;
  @Shown(shape.whole(400)) status!: number;
  @Shown(shape.text('amount must be a whole number.'), 'What went wrong, and what to do next.')
  detail!: string;
  @Shown(shape.choice(Object.keys(PROBLEMS))) code!: string;
  @Shown(shape.optional(shape.listOf(shape.object(FieldErrorDto))), 'With `invalid_request`.')
  errors?: FieldErrorDto[];
  @Shown(shape.optional(shape.listOf(shape.choice(ACTIONS))), 'With `illegal_action`: the legal ones.')
  actions?: string[];
  @Shown(shape.optional(shape.money(500)), 'With `bet_out_of_limits`.') minBet?: number;
  @Shown(shape.optional(shape.money(50000)), 'With `bet_out_of_limits`.') maxBet?: number;
  @Shown(shape.optional(shape.money(100)), 'With `bet_out_of_limits`.') betStep?: number;
  @Shown(shape.optional(shape.id('ses')), 'With `player_already_seated`.') sessionId?: string;
  @Shown(shape.optional(shape.id('rnd')), 'With `round_in_progress` and `betting_closed`.') roundId?: string;
  @Shown(shape.optional(shape.hash()), 'With `commitment_changed`.') nextShoeCommitment?: string;
}
