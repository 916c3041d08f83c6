import { PitbossError } from 'pitboss/client';
import { explain } from './explain';

const currency = { currency: 'EUR', currencyDecimals: 2 };
const labels = { minBet: 'Minimum bet', maxBet: 'Maximum bet', betStep: 'Bet step', stack: 'Cards' };
const problem = (code, more = {}) =>
  new PitbossError({ type: '', title: '', status: 400, code, detail: 'Send a POST.', ...more });

describe('a failure on a page', () => {
  it.each([
    ['/betStep', 'betStep must be a multiple of 10 at 6:5.', 'Bet step must be a multiple of 0.10 at 6:5.'],
    [
      '/maxBet',
      'maxBet (500) must not be below minBet (100000).',
      'Maximum bet (5.00) must not be below the minimum bet (1,000.00).',
    ],
    [
      '/bets/0/amount',
      'amount must be a whole number from 1 to 1000, without quotes: 10.50 dollars is 1050.',
      'Amount must be from 0.01 to 10.00.',
    ],
    ['/stack', 'stack has a bad entry at index 0: it must be a card.', 'Cards: entry 1 must be a card.'],
    ['/decisionSeconds', 'decisionSeconds must be 1 to 9.', 'Decision seconds must be 1 to 9.'],
    ['/bets/0/box', 'This table has boxes 1 to 3.', 'This table has boxes 1 to 3.'],
  ])('tells of %s in the words of the form', (pointer, detail, words) => {
    expect(explain(problem('invalid_request', { errors: [{ pointer, detail }] }), { currency, labels })).toBe(
      words,
    );
  });

  it("prefers the page's sentence, then the usual one, then the title", () => {
    expect(explain(problem('table_full'), { sentences: { table_full: 'Full.' } })).toBe('Full.');
    expect(explain(problem('table_closed'))).toBe('This table is closed.');
    expect(explain(problem('from_a_later_version', { title: 'Not today' }))).toBe('Not today.');
  });

  it.each([
    new TypeError('Failed to fetch'),
    new TypeError('NetworkError when attempting to fetch resource.'),
    new TypeError('Load failed'),
    Object.assign(new Error('No answer within 30000 ms.'), { name: 'TimeoutError' }),
    problem('unavailable'),
  ])('does not call %s a refusal', (error) => {
    expect(explain(error)).toBe('The service did not answer.');
  });
});
