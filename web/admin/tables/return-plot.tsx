import type { Item } from 'pitboss/client';
import { money, percent, type Currency } from '../../shared/money';

/** The share of a plot's width that its interval takes. */
const BAND_PERCENT = 44;

type Report = Item<'/v1/reports/rtp'>;

interface Props {
  /** A table's main game, or one of its side bets. */
  game: Report | Report['sideBets'][number];
  currency: Currency;
}

/** Each game has its own scale, since a quiet table's band is a hundred times as wide as a busy one's. */
export function ReturnPlot({ game, currency }: Props) {
  const { actualRtpPercent: actual, theoreticalRtpPercent: theory, confidenceInterval: band } = game;
  if (actual === null || theory === null || !band)
    return <p class="muted small">No settled round in this period.</p>;
  const { lowPercent: low, highPercent: high, confidencePercent, tooLittlePlay } = band;
  // A return below nothing, which lost doubles can make, would only puzzle a reader.
  if (tooLittlePlay || actual < 0) {
    return (
      <p class="muted small">
        {tooLittlePlay && `Too little play to ${game.flagged ? 'be sure' : 'compare yet'}. `}Players staked{' '}
        {money(game.staked, currency)} and got back {money(game.returned, currency)}. The theoretical return
        is {percent(theory)}.
      </p>
    );
  }
  const x = (value: number) =>
    `${Math.max(8, Math.min(50 + ((value - (low + high) / 2) / (high - low)) * BAND_PERCENT, 92))}%`;
  const summary = `Actual ${percent(actual)}, theoretical ${percent(theory)}, ${confidencePercent}% interval ${percent(low)} to ${percent(high)}`;
  return (
    <svg class={game.flagged ? 'plot flagged' : 'plot'} role="img" aria-label={summary}>
      <title>{summary}</title>
      <line x1="0" x2="100%" y1="30" y2="30" />
      <rect x={x(low)} width={`${BAND_PERCENT}%`} y="21" height="18" rx="4" />
      <line class="theory" x1={x(theory)} x2={x(theory)} y1="18" y2="42" />
      {[low, theory, high].map((value, index) => (
        <text key={index} x={x(value)} y="56">
          {percent(value)}
        </text>
      ))}
      <circle cx={x(actual)} cy="30" r="6" />
      <text class="actual" x={x(actual)} y="13">
        {percent(actual)}
      </text>
    </svg>
  );
}
