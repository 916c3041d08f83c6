import { isProblem, type Problem, type ProblemCode } from 'pitboss/client';
import { money, type Currency } from './money';

/** What a page knows that makes a refusal plainer. */
export interface Wording {
  /** Amounts are told in its units. */
  currency?: Currency;
  /** The page's label for each field of the API, such as `{ minBet: 'Minimum bet' }`. */
  labels?: Record<string, string>;
  /** The page's own sentence for a code. */
  sentences?: Partial<Record<ProblemCode, string>>;
}

const AMOUNT_FIELDS = ['amount', 'minBet', 'maxBet', 'betStep'];

/** A problem's `detail` is for a developer. A code that is not here is told by its `title`. */
const SENTENCES: Wording['sentences'] = {
  unauthenticated: 'This key or link is unknown, revoked or expired.',
  token_superseded: 'This seat was opened in another window.',
  insufficient_funds: 'Your balance does not cover that.',
  forbidden: 'You are not allowed to do that.',
  not_found: 'That does not exist, or is not yours to see.',
  illegal_action: 'The rules do not allow that now.',
  decision_closed: 'That decision was already made, or its time ran out.',
  round_in_progress: 'Your round is still being played. Finish it first.',
  betting_closed: 'The cards are out. You can bet when this round has ended.',
  box_taken: 'That box is taken. Choose another, or wait for the next round.',
  box_full: 'That box takes no more bets. Choose another.',
  no_front_bet: 'That box has no bet to play behind.',
  already_bet: 'You already have a bet in that box.',
  too_many_boxes: 'That is more boxes than one player may bet in here.',
  too_many_bets: 'You have changed your bets too often. You can bet again in the next round.',
  commitment_changed: 'A new shoe came in. Please bet again.',
  table_full: 'Every place at this table is taken.',
  table_closed: 'This table is closed.',
  player_already_seated: 'You are seated at another table. Leave that one first.',
  player_blocked: 'This account is blocked from play.',
  session_ended: 'This session has ended.',
  round_finished: 'This round has already ended.',
  round_not_finished: 'This round is still being played.',
  precondition_failed: 'Somebody else changed this meanwhile.',
  sandbox_only: 'The cards can be stacked at a sandbox table only.',
  rate_limited: 'Too many requests. Wait a moment, then try again.',
  internal_error: 'The service failed. Please try again.',
};

/** Any failure in people's words: with the page's labels for fields, and amounts as the page shows them. */
export function explain(error: unknown, wording: Wording = {}): string {
  const own = isProblem(error) && wording.sentences?.[error.code];
  if (own) return own;
  if (isUnanswered(error)) return 'The service did not answer.';
  if (!isProblem(error)) return error instanceof Error ? error.message : String(error);
  const { code, title, errors, minBet, maxBet, betStep } = error.problem;
  if (errors?.length) return [...new Set(errors.map((fault) => explainField(fault, wording)))].join(' ');
  const { currency } = wording;
  if (code === 'bet_out_of_limits' && currency && minBet && maxBet) {
    const steps = betStep && betStep > 1 ? `, in steps of ${money(betStep, currency)}` : '';
    return `The amount must be from ${money(minBet, currency)} to ${money(maxBet, currency)}${steps}.`;
  }
  return SENTENCES?.[code] ?? `${title}.`;
}

/** Whether a request failed for want of an answer. If it was a change, it may have been made all the same. */
export function isUnanswered(error: unknown): boolean {
  if (isProblem(error)) return isProblem(error, 'unavailable', 'request_in_flight', 'request_timeout');
  if (!(error instanceof Error)) return false;
  if (error instanceof TypeError) return /fetch|network|load failed|input stream/i.test(error.message);
  return error.name === 'TimeoutError' || /^The server answered 5\d\d/.test(error.message);
}

/** The name of the field that a pointer such as `/bets/0/amount` ends in. */
export function fieldOf(pointer: string): string {
  return pointer.replace(/\/\d+$/, '').replace(/.*\//, '');
}

function explainField(
  { pointer, detail }: NonNullable<Problem['errors']>[number],
  { currency, labels = {} }: Wording,
): string {
  const field = fieldOf(pointer);
  const labelOf = (name: string) => labels[name] ?? name.replace(/[A-Z]/g, ' $&').toLowerCase();
  // A detail begins with its field's name or path, or else is a sentence already.
  const [, subject = '', rest = ''] = /^(\S+)(.*)$/s.exec(detail) ?? [];
  if (!field || !subject.endsWith(field)) return detail;
  let text = rest
    .replace(/^ has a bad entry at index (\d+): it/, (_, index: string) => `: entry ${Number(index) + 1}`)
    .replace(/\b[a-z]+(?:[A-Z][a-z\d]+)+\b/g, (name) => `the ${labelOf(name).toLowerCase()}`);
  if (currency && AMOUNT_FIELDS.includes(field)) {
    text = text
      .replace(/a whole number (from \d+ to \d+).*/, '$1.')
      .replace(/\d+(:\d+)?/g, (digits, odds) => (odds ? digits : money(Number(digits), currency)));
  }
  return labelOf(field).replace(/^./, (letter) => letter.toUpperCase()) + text;
}
