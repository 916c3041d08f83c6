import type { Table } from 'pitboss/client';

const termsOf = ({ minBet, maxBet, betStep, rules, decisionSeconds }: Table) =>
  JSON.stringify([minBet, maxBet, betStep, rules, decisionSeconds]);

/** What a seated player should hear of a change to a table that is now open. */
export function tableNews(before: Table, after: Table): string | null {
  const news = [
    before.status === 'closed' && 'The table is open again.',
    termsOf(before) !== termsOf(after) && 'The limits or rules have changed, from the next round on.',
  ];
  return news.filter(Boolean).join(' ') || null;
}
