import { amount, isObject, listOf, MOST_AMOUNT, object, refTo, shape, whole } from '../../shapes';
import { linesOf, SIDE_BETS, sideBetKind, type SideBetKind } from './registry';
import { defaultPaysOf, type Pays } from './wager';

/** A side bet as a table offers it. `pays` has every line, so a round's terms need no default to be read. */
export interface SideBetOffer {
  kind: SideBetKind;
  minBet: number;
  maxBet: number;
  pays: Pays;
}

/** A kind's whole pay table, with a table's own odds on top. */
export function paysOf(kind: SideBetKind, own: Pays = {}): Pays {
  return { ...defaultPaysOf(SIDE_BETS[kind]), ...own };
}

export function offerOf(
  offers: readonly SideBetOffer[] | undefined,
  kind: SideBetKind,
): SideBetOffer | undefined {
  return offers?.find((offer) => offer.kind === kind);
}

/** The most that one such side bet can win, without its stake. */
export function mostWinOf({ maxBet, pays }: SideBetOffer): number {
  return maxBet * Math.max(...Object.values(pays));
}

export const lineOdds = whole(1, MOST_AMOUNT);

export interface OfferFault {
  /** A JSON pointer into the list. */
  pointer: string;
  detail: string;
}

/** What is wrong with offers whose fields are each of the right type. */
export function offerFaults(offers: readonly SideBetOffer[]): OfferFault[] {
  const faults: OfferFault[] = [];
  offers.forEach((offer, index) => {
    const expect = (field: string, holds: boolean, detail: string) => {
      if (!holds) faults.push({ pointer: `/${index}/${field}`, detail });
    };
    const { kind, minBet, maxBet, pays } = offer;
    const lines: string[] = linesOf(kind);
    expect(
      'kind',
      offerOf(offers.slice(0, index), kind) === undefined,
      `${kind} is listed twice; keep one of them.`,
    );
    expect('maxBet', maxBet >= minBet, `maxBet (${maxBet}) must not be below minBet (${minBet}).`);
    for (const line of new Set([...lines, ...Object.keys(pays)])) {
      expect(`pays/${line}`, lines.includes(line), `${line} is no line of ${kind}; use ${lines.join(', ')}.`);
      expect(`pays/${line}`, line in pays, `${line} is missing.`);
    }
    // With this bound the sums of a full table stay far below 2^53, where they would no longer be exact.
    expect(
      'pays',
      mostWinOf(offer) <= MOST_AMOUNT,
      `The best line of ${kind} would win more than ${MOST_AMOUNT}, the greatest amount. Lower its pays, or its maxBet.`,
    );
  });
  return faults;
}

const anyPays = shape<Pays>(
  'a pay table',
  refTo('Pays'),
  (value, version) => isObject(value) && Object.values(value).every((odds) => lineOdds.fits(odds, version)),
);

const anyOffers = listOf(
  object(
    { kind: sideBetKind, minBet: amount(100), maxBet: amount(5000), pays: anyPays },
    refTo('SideBetOffer'),
  ),
  sideBetKind.values.length,
);

export const sideBetOffers = shape<SideBetOffer[]>(
  'a list of side bets',
  anyOffers.schema,
  (value, version) => anyOffers.fits(value, version) && offerFaults(value).length === 0,
);
