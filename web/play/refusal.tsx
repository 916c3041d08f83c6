import { isProblem, type Problem } from 'pitboss/client';
import type { Wording } from '../shared/explain';
import { money, type Currency } from '../shared/money';
import { Failure } from '../shared/page';
import { dateAndTime } from '../shared/times';
import { words } from '../words';
import type { LiveTable } from './live-table';

export function exclusionWords(until: string | null | undefined): string {
  return until ? words.protection.excludedUntil(dateAndTime(until)) : words.protection.excludedForGood;
}

/** Sentences that give what a refusal says beyond its code. */
export function sentencesFor(error: unknown, currency?: Currency): Wording['sentences'] {
  const problem: Partial<Problem> = isProblem(error) ? error.problem : {};
  const { kind, period, remaining = 0, resetsAt, until, reason = '' } = problem;
  const { reached, limitName } = words.protection;
  const limit = kind && period && resetsAt && currency;
  return {
    player_excluded: exclusionWords(until),
    limit_reached:
      limit && reached(limitName(kind, period), money(remaining, currency), dateAndTime(resetsAt)),
    // The reason is the wallet's own text, so it may be any word at all.
    wallet_refused: new Map(Object.entries(words.walletReasons)).get(reason),
  };
}

/** Why the player's last request failed, and where they can do something about it. */
export function Refusal({ live }: { live: LiveTable }) {
  const { error, table } = live;
  return (
    <Failure error={error} currency={table} sentences={sentencesFor(error, table)}>
      {isProblem(error, 'limit_reached') && (
        <button class="link" onClick={() => live.update({ sheet: 'protection' })}>
          {words.protection.seeLimits}
        </button>
      )}
    </Failure>
  );
}
