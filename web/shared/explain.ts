import { isProblem, type Problem, type ProblemCode } from 'pitboss/client';
import { sideBetTitle, words } from '../words';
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

/** A failure whose message is in the page's words already. */
export class Explained extends Error {}

/** Any failure in people's words: with the page's labels for fields, and amounts as the page shows them. */
export function explain(error: unknown, wording: Wording = {}): string {
  const own = isProblem(error) && wording.sentences?.[error.code];
  if (own) return own;
  const { trouble, problems } = words;
  if (isUnanswered(error)) return trouble.unanswered;
  if (error instanceof Explained) return error.message;
  if (!(error instanceof Error)) return String(error);
  if (!isProblem(error)) return trouble.other(error.name, error.message);

  // A problem's `detail` is for a developer, so it is told by its code, or else by its `title`.
  const { code, title, errors = [], minBet, maxBet, betStep = 1, sideBet } = error.problem;
  const { currency } = wording;
  if (code === 'bet_out_of_limits' && currency && minBet && maxBet) {
    const step = betStep > 1 ? money(betStep, currency) : null;
    const range = trouble.range(money(minBet, currency), money(maxBet, currency), step);
    return sideBet ? `${sideBetTitle(sideBet)}: ${range}` : range;
  }
  const faults = [...new Set(errors.map((fault) => explainField(fault, wording)))].join(' ');
  return (problems as Wording['sentences'])?.[code] ?? trouble.other(code, faults || `${title}.`);
}

/** Whether a request failed for want of an answer. If it was a change, it may have been made all the same. */
export function isUnanswered(error: unknown): boolean {
  if (isProblem(error)) return isProblem(error, 'unavailable', 'request_in_flight', 'request_timeout');
  if (!(error instanceof Error)) return false;
  if (error instanceof TypeError) return /fetch|network|load failed|input stream/i.test(error.message);
  return error.name === 'TimeoutError' || /^The server answered 5\d\d/.test(error.message);
}

/** Whether a change that failed so may have been made all the same, by this try or by an earlier one. */
export function isInDoubt(error: unknown): boolean {
  // These turn one try away before it is looked at, and so say nothing of an earlier try.
  return isUnanswered(error) || isProblem(error, 'rate_limited', 'unauthenticated', 'internal_error');
}

/** The name of the field that a pointer such as `/bets/0/amount` ends in. */
export function fieldOf(pointer: string): string {
  return pointer.replace(/\/\d+$/, '').replace(/.*\//, '');
}

export function explainField(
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
