import { wordFor, words } from '../words';

const SUITS: Record<string, string> = {
  S: 'M0-10C2.5-5 9-2.5 9 2.5a4.2 4.2 0 0 1-8 1.8C1.1 7 2 8.8 3.6 10H-3.6C-2 8.8-1.1 7-1 4.3a4.2 4.2 0 0 1-8-1.8C-9-2.5-2.5-5 0-10z',
  H: 'M0 10C-2.5 4.5-9.5 1-9.5-4.5a4.8 4.8 0 0 1 9.5-1a4.8 4.8 0 0 1 9.5 1C9.5 1 2.5 4.5 0 10z',
  D: 'M0-10.5Q3.4-4.6 8 0Q3.4 4.6 0 10.5Q-3.4 4.6-8 0Q-3.4-4.6 0-10.5z',
  C: 'M-2.6-1.9a4.5 4.5 0 1 1 5.2 0A4.5 4.5 0 1 1 1 4.2C1.2 7 2 8.8 3.6 10H-3.6C-2 8.8-1.2 7-1 4.2A4.5 4.5 0 1 1-2.6-1.9z',
};

/** Each rank's pips: the heights of the pairs at the sides, then of the single ones in the middle. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [
    [-42, 0, 42],
    [-21, 21],
  ],
  9: [[-45, -15, 15, 45], [0]],
  T: [
    [-45, -15, 15, 45],
    [-30, 30],
  ],
};

const EMBLEMS: Record<string, string> = {
  K: 'M-14-6l-3-19 9 8 8-13 8 13 9-8-3 19zM-14-3h28v4h-28zM-1-38h2v2h2v2h-2v4h-2v-4h-2v-2h2z',
  Q: 'M-13-6l-5-16 9 8 1-13 5 11 3-15 3 15 5-11 1 13 9-8-5 16zM-13-3h26v4h-26z',
  J: 'M-1-34Q-6-30-14-30v13.5H-1zM1-34Q6-30 14-30v13.5H1zM-14-14.5Q-12-3-1 3v-17.5zM14-14.5Q12-3 1 3v-17.5z',
};

export function cardName(card: string | null): string {
  const { hidden, name, ranks, suits } = words.cards;
  if (!card) return hidden;
  const [rank = '', suit = ''] = card;
  return name(wordFor(ranks, rank), wordFor(suits, suit));
}

/** A playing card, or its back for `null`. */
export function Card({ card }: { card: string | null }) {
  if (!card) return <span class="card back" role="img" aria-label={cardName(card)} />;
  const [rank = '', suit = ''] = card;
  const pip = (x: number, y: number, scale: number, upright = y <= 0) => (
    <path d={SUITS[suit]} transform={`translate(${x} ${y}) scale(${upright ? scale : -scale})`} />
  );
  const corner = (
    <>
      <text x="-35.5" y="-44" textLength={rank === 'T' ? 21 : undefined} lengthAdjust="spacingAndGlyphs">
        {rank === 'T' ? 10 : rank}
      </text>
      {pip(-36, -32, 0.68)}
    </>
  );
  const [pairs, singles] = PIPS[rank] ?? [[], []];
  return (
    <svg class={`card suit-${suit}`} viewBox="-50 -70 100 140" role="img" aria-label={cardName(card)}>
      {corner}
      <g transform="rotate(180)">{corner}</g>
      {pairs.map((y) => [pip(-15, y, 0.9), pip(15, y, 0.9)])}
      {singles.map((y) => pip(0, y, 0.9))}
      {rank === 'A' && pip(0, 0, 2.4)}
      {EMBLEMS[rank] && (
        <>
          <rect class="court" x="-22" y="-44" width="44" height="88" rx="4" />
          <path class="emblem" d={EMBLEMS[rank]} />
          {pip(0, 22, 1.35, true)}
        </>
      )}
    </svg>
  );
}
