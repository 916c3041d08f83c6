import type { SideBetOffer } from 'pitboss/client';
import { lineOdds, paysOf } from '../../../src/core/engine/side-bets/offers';
import {
  linesOf,
  SIDE_BETS,
  type SideBetKind,
  type SideBetLine,
} from '../../../src/core/engine/side-bets/registry';
import { toDecimal, type Currency } from '../../shared/money';

/** One side bet as it stands in the form: its limits, and what each of its lines pays, all still text. */
export type SideBetDraft = Record<'minBet' | 'maxBet', string> & Partial<Record<SideBetLine, string>>;

/** In the table's order. */
export type SideBetDrafts = Partial<Record<SideBetKind, SideBetDraft>>;

export const listOf = (drafts: SideBetDrafts) => Object.entries(drafts) as [SideBetKind, SideBetDraft][];

const asText = (pays: object) =>
  Object.fromEntries(Object.entries(pays).map(([line, odds]) => [line, String(odds)]));

export function sideBetDraftsOf(offers: SideBetOffer[], currency: Currency): SideBetDrafts {
  return Object.fromEntries(
    offers.map(({ kind, minBet, maxBet, pays }) => [
      kind,
      { minBet: toDecimal(minBet, currency), maxBet: toDecimal(maxBet, currency), ...asText(pays) },
    ]),
  );
}

/** It begins at the table's minimum, which risks the least. */
export function newSideBet(kind: SideBetKind, minBet: string): SideBetDraft {
  return { minBet, maxBet: minBet, ...asText(paysOf(kind)) };
}

/** What the lines pay. One whose text is no number is NaN. */
export function readPays(kind: SideBetKind, draft: SideBetDraft): Record<string, number> {
  return Object.fromEntries(linesOf(kind).map((line) => [line, Number(draft[line])]));
}

/** The pay tables that can be analysed as they are typed so far. */
export function wholePayTables(drafts: SideBetDrafts) {
  return listOf(drafts)
    .map(([kind, draft]) => ({ kind, pays: readPays(kind, draft) }))
    .filter(({ kind, pays }) =>
      Object.values(pays).every((odds) => lineOdds.fits(odds, SIDE_BETS[kind].since)),
    );
}
