import { TERMS } from '../../core/engine/events';
import { canonicalJson } from '../../core/fairness/canonical-json';
import { oldestForm } from '../../core/shapes';
import { Problem } from '../../platform/problems/problem';
import type { Game } from './game';

/** Refuses a bet that would be played under other terms than the player was shown. An open round keeps its own. */
export function checkTableVersion({ table, open }: Game, shown: number): void {
  const tableVersion = open?.tableVersion ?? table.version;
  if (shown === tableVersion) return;
  if (!open || tableVersion === table.version) {
    const detail = 'The table has changed. Read it again, show the player its terms, and bet again.';
    throw new Problem('table_changed', detail, { tableVersion });
  }
  const { id: roundId, terms } = open.round;
  const sameTerms = canonicalJson(oldestForm(TERMS, terms)) === canonicalJson(oldestForm(TERMS, table));
  if (shown === table.version && sameTerms) return;
  throw new Problem(
    'table_changed',
    `The open round has the terms of version ${tableVersion}. Show the round's own terms and bet with that version, or wait for the next round.`,
    { tableVersion, roundId },
  );
}
