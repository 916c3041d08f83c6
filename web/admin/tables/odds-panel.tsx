import { percent } from '../../shared/money';
import { LoadFailure } from '../../shared/page';
import { LABELS } from './labels';
import { StrategyChart } from './strategy-chart';
import type { DraftOdds } from './use-odds';

export function OddsPanel({ odds }: { odds: DraftOdds }) {
  const { value, saved, busy } = odds;
  return (
    <section class="panel stack odds" aria-labelledby="edge" aria-busy={busy}>
      <h2 id="edge">House edge, with the best play</h2>
      <LoadFailure of={odds} labels={LABELS} />
      {!odds.error && (
        <p class="edge" aria-live="polite">
          <Edge of={value} />
          <span class="muted">
            {value && `Returns ${percent(value.rtpPercent, 3)}. `}
            {shiftOf(value, saved, 'rules')}
          </span>
        </p>
      )}
      {value && value.houseEdgePercent < 0 && <p class="notice bad">These rules favour the player.</p>}
      {value && <StrategyChart chart={value.strategy} before={saved?.strategy} />}
    </section>
  );
}

/** The edge in one line, to stay in view while the panel is not. */
export function EdgeLine({ odds }: { odds: DraftOdds }) {
  return (
    <p class="edge brief small muted" aria-busy={odds.busy}>
      House edge {odds.error ? 'unknown for these rules' : <Edge of={odds.value} />}{' '}
      <span>{shiftOf(odds.value, odds.saved, 'rules')}</span>
    </p>
  );
}

/** The odds of the main game, or of one side bet. */
type Edged = { houseEdgePercent: number } | undefined;

export function Edge({ of: value }: { of: Edged }) {
  if (!value) return <b>…</b>;
  return <b class={value.houseEdgePercent < 0 ? 'bad' : undefined}>{percent(value.houseEdgePercent, 3)}</b>;
}

export function shiftOf(value: Edged, saved: Edged, what: string): string {
  const shift = value && saved ? value.houseEdgePercent - saved.houseEdgePercent : 0;
  if (Math.abs(shift) < 0.0005) return '';
  return `${Math.abs(shift).toFixed(3)} points ${shift > 0 ? 'more' : 'less'} than the saved ${what}.`;
}
