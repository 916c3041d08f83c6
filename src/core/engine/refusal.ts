export type RefusalCode =
  | 'invalid_request'
  | 'forbidden'
  | 'illegal_action'
  | 'decision_closed'
  | 'round_in_progress'
  | 'betting_closed'
  | 'box_taken'
  | 'box_full'
  | 'no_front_bet'
  | 'already_bet'
  | 'too_many_boxes'
  | 'round_finished'
  | 'bet_out_of_limits';

/** A command that the rules do not allow. It is thrown before the round has changed. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly extra: Record<string, unknown> = {},
  ) {
    super(detail);
  }

  static invalid(pointer: string, detail: string): Refusal {
    return new Refusal('invalid_request', detail, { errors: [{ pointer, detail }] });
  }
}
