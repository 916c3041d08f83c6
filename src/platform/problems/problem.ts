/** Every problem's status and title, by its stable code. */
export const PROBLEMS = {
  invalid_request: [400, 'The request is not valid'],
  unauthenticated: [401, 'No valid credential'],
  token_superseded: [401, 'The token was replaced'],
  insufficient_funds: [402, 'The wallet does not cover it'],
  forbidden: [403, 'Not allowed'],
  wallet_refused: [403, "The operator's wallet has refused"],
  not_found: [404, 'Not found'],
  method_not_allowed: [405, 'The path does not take this method'],
  request_timeout: [408, 'The request came too slowly'],
  illegal_action: [409, 'The rules do not allow this action'],
  decision_closed: [409, 'The decision is not open'],
  round_in_progress: [409, 'A round is in progress'],
  betting_closed: [409, 'Betting is closed'],
  box_taken: [409, 'The box is taken'],
  box_full: [409, 'The box is full'],
  no_front_bet: [409, 'No front bet to play behind'],
  already_bet: [409, 'Already bet in this box'],
  too_many_boxes: [409, 'Too many boxes'],
  too_many_bets: [409, 'Too many bets in this round'],
  total_too_large: [409, 'A sum could grow too large'],
  commitment_changed: [409, 'The next shoe has changed'],
  table_changed: [409, 'The table has changed'],
  table_full: [409, 'The table is full'],
  table_closed: [409, 'The table is closed'],
  player_already_seated: [409, 'The player is at another table'],
  player_blocked: [409, 'The player is blocked'],
  player_active: [409, 'The player is still active'],
  player_erased: [409, 'The player has been erased'],
  player_excluded: [409, 'The player is excluded'],
  limit_reached: [409, "It could pass one of the player's limits"],
  reality_check_due: [409, 'A reality check is due'],
  too_soon: [409, 'It is too soon for the next round'],
  session_ended: [409, 'The session has ended'],
  launch_used: [409, 'The launch was used already'],
  launch_expired: [409, 'The launch has expired'],
  round_finished: [409, 'The round has ended'],
  round_not_finished: [409, 'The round has not ended'],
  transaction_finished: [409, 'The wallet transaction does not wait to be sent'],
  already_exists: [409, 'It already exists'],
  operator_funded: [409, "The money is in the operator's own wallet"],
  last_admin_key: [409, 'The last admin key'],
  too_many_webhooks: [409, 'Too many webhooks'],
  cursor_lost: [409, 'The cursor is from a lost history'],
  request_in_flight: [409, 'The same request is still running'],
  precondition_failed: [412, 'It has changed since it was read'],
  payload_too_large: [413, 'The body is too large'],
  unsupported_media_type: [415, 'The body is not JSON'],
  bet_out_of_limits: [422, 'The amount is outside the limits'],
  idempotency_key_reused: [422, 'The idempotency key belongs to another request'],
  sandbox_only: [422, 'Only at a sandbox table'],
  rate_limited: [429, 'Too many requests'],
  internal_error: [500, 'The server failed'],
  unavailable: [503, 'The service is unavailable'],
  wallet_unavailable: [503, "The operator's wallet is unavailable"],
} as const satisfies Record<string, readonly [number, string]>;

export type ProblemCode = keyof typeof PROBLEMS;

export interface FieldError {
  pointer: string;
  detail: string;
}

const RETRY = 'Send the request again shortly, with the same Idempotency-Key if it had one.';

/** A refusal, as RFC 9457 has it. The message is its `detail`, and says what to do next. */
export class Problem extends Error {
  /** For the header `Retry-After`, if the problem has one. */
  retryAfterSeconds = 1;

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extra: Record<string, unknown> = {},
    cause?: unknown,
  ) {
    super(detail, { cause });
  }

  get status(): number {
    return PROBLEMS[this.code][0];
  }

  retryAfter(ms: number): this {
    this.retryAfterSeconds = Math.max(1, Math.ceil(ms / 1000));
    return this;
  }

  body(): Record<string, unknown> {
    const [status, title] = PROBLEMS[this.code];
    return {
      type: `urn:pitboss:problem:${this.code}`,
      title,
      status,
      detail: this.message,
      code: this.code,
      ...this.extra,
    };
  }

  /** `pointer` is a JSON pointer into the body, or `/name` for a query parameter or a header. */
  static invalid(pointer: string, detail: string): Problem {
    return Problem.invalidFields([{ pointer, detail }]);
  }

  static invalidFields(errors: FieldError[]): Problem {
    const shown = errors.slice(0, 3).map((error) => error.detail);
    return new Problem('invalid_request', shown.join(' '), { errors: errors.slice(0, 20) });
  }

  static notFound(thing: string): Problem {
    return new Problem(
      'not_found',
      `This credential sees no such ${thing}. Check the id, and whose key or token you sent.`,
    );
  }

  static databaseAway(cause: unknown): Problem {
    return new Problem('unavailable', `The database did not answer in time. ${RETRY}`, {}, cause);
  }

  /** During an upgrade, another instance may be new enough. */
  static programTooOld(cause: unknown): Problem {
    return new Problem(
      'unavailable',
      `This needs a later version of Pitboss than this server runs. ${RETRY}`,
      {},
      cause,
    );
  }

  static halted(cause?: unknown): Problem {
    const detail =
      'Play is halted, since the database has lost commits. It goes on when an admin has run `pitboss recover`.';
    return new Problem('unavailable', detail, {}, cause);
  }

  static readOnly(cause: unknown): Problem {
    return new Problem(
      'unavailable',
      `The database takes no writes: it may be a standby now. ${RETRY}`,
      {},
      cause,
    );
  }

  static noRoom(cause?: unknown): Problem {
    return new Problem(
      'unavailable',
      `The database has no room to write: its disk or memory is full or failing. ${RETRY}`,
      {},
      cause,
    );
  }

  static insufficientFunds(): Problem {
    return new Problem(
      'insufficient_funds',
      'The wallet does not cover this stake. Deposit more, or stake less.',
    );
  }

  static walletUnavailable(why: string, cause?: unknown): Problem {
    return new Problem('wallet_unavailable', `${why} ${RETRY}`, {}, cause);
  }

  static stopping(): Problem {
    return new Problem('unavailable', 'This server is stopping. Send the request again shortly.');
  }

  static overloaded(): Problem {
    return new Problem('unavailable', `The server has more work than it can take. ${RETRY}`);
  }
}

export function requestInFlight(): Problem {
  return new Problem(
    'request_in_flight',
    'A request with this Idempotency-Key is still running. Send this one again shortly.',
  );
}

/** The thing, or `not_found`. */
export function found<Thing>(thing: Thing | null | undefined, name: string): Thing {
  if (thing === null || thing === undefined) throw Problem.notFound(name);
  return thing;
}
