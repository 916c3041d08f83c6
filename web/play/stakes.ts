import type { SideBetOffer, Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { fromDecimal, toDecimal, type Currency } from '../shared/money';

type Limits = Pick<Table, 'minBet' | 'maxBet' | 'betStep'>;
type SpotName = 'main' | SideBetOffer['kind'];

/** A place for chips: the main bet, or one kind of side bet. */
export interface Spot extends Limits {
  name: SpotName;
  /** Undefined for the main bet. */
  offer?: SideBetOffer;
  text: string;
  /** Null if the text is no amount. */
  amount: number | null;
}

export type Stakes = ReturnType<typeof useStakes>;

/** What each chosen box will stake. The amounts are kept between rounds, for as long as the table offers their spots. */
export function useStakes(terms: Limits & { sideBets?: SideBetOffer[] }, currency: Currency) {
  const [typed, setTyped] = useState<Partial<Record<SpotName, string>>>({});
  /** The spots whose amounts were given for this bet, rather than filled in or left from the last one. */
  const [begun, setBegun] = useState<SpotName[]>([]);
  const [chosen, choose] = useState<SpotName>('main');

  const spotOf = ({ minBet, maxBet, betStep }: Limits, offer?: SideBetOffer): Spot => {
    const name = offer?.kind ?? 'main';
    const text = typed[name] ?? toDecimal(offer ? 0 : minBet, currency);
    const amount = offer && text.trim() === '' ? 0 : fromDecimal(text, currency);
    return { name, offer, minBet, maxBet, betStep, text, amount };
  };
  const main = spotOf(terms);
  const spots = [main, ...(terms.sideBets ?? []).map((offer) => spotOf({ ...offer, betStep: 1 }, offer))];
  /** The spot that chips and typing go to. */
  const spot = spots.find(({ name }) => name === chosen) ?? main;

  const setText = (text: string) => {
    setTyped({ ...typed, [spot.name]: text });
    if (!begun.includes(spot.name)) setBegun([...begun, spot.name]);
  };
  return {
    main,
    spots,
    spot,
    choose,
    setText,
    sideStakes: spots.flatMap(({ offer, amount }) => (offer && amount ? [{ kind: offer.kind, amount }] : [])),
    unreadable: spots.find(({ amount }) => amount === null),
    addChip(chip: number) {
      const sum = (begun.includes(spot.name) ? (spot.amount ?? 0) : 0) + chip;
      setText(toDecimal(Math.min(sum, spot.maxBet), currency));
    },
    sent() {
      setBegun([]);
      choose('main');
    },
  };
}
