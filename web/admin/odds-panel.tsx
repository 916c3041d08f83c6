import { LoadFailure } from '../shared/page';
import { LABELS } from './wording';
import type { DraftOdds, Odds } from './use-odds';

type Chart = Odds['strategy'];

const LETTERS: Record<string, string> = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };
const PARTS = { hard: 'Hard', soft: 'Soft', pairs: 'Pair' } as const;

export function OddsPanel({ odds }: { odds: DraftOdds }) {
  const { value, saved, busy } = odds;
  return (
    <section class="panel stack odds" aria-labelledby="edge" aria-busy={busy}>
      <h2 id="edge">House edge, with the best play</h2>
      <LoadFailure of={odds} labels={LABELS} />
      {!odds.error && (
        <p class="edge" aria-live="polite">
          <Edge odds={odds} />
          <span class="muted">
            {value && `Returns ${percent(value.rtpPercent)}. `}
            {shiftOf(odds)}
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
      House edge {odds.error ? 'unknown for these rules' : <Edge odds={odds} />} <span>{shiftOf(odds)}</span>
    </p>
  );
}

function Edge({ odds: { value } }: { odds: DraftOdds }) {
  if (!value) return <b>…</b>;
  return <b class={value.houseEdgePercent < 0 ? 'bad' : undefined}>{percent(value.houseEdgePercent)}</b>;
}

function shiftOf({ value, saved }: DraftOdds): string {
  const shift = value && saved ? value.houseEdgePercent - saved.houseEdgePercent : 0;
  if (Math.abs(shift) < 0.0005) return '';
  return `${Math.abs(shift).toFixed(3)} points ${shift > 0 ? 'more' : 'less'} than as saved.`;
}

const percent = (value: number) => `${value.toFixed(3).replace('-', '−')}%`;

function StrategyChart({ chart, before }: { chart: Chart; before: Chart | undefined }) {
  const part = (name: keyof typeof PARTS) => (
    <table key={name} class={`chart ${name}`} aria-label={`${PARTS[name]} hands against the dealer's upcard`}>
      <thead>
        <tr>
          <th>{PARTS[name]}</th>
          {chart.upcards.map((upcard) => (
            <th key={upcard} scope="col">
              {upcard}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart[name].map(({ hand, plays }, row) => (
          <tr key={hand}>
            <th scope="row">{hand}</th>
            {plays.map(({ action, otherwise }, column) => {
              const was = before?.[name][row]?.plays[column]?.action ?? action;
              const words = `${action}${action === otherwise ? '' : `, else ${otherwise}`}${was === action ? '' : ` (was ${was})`}`;
              return (
                <td
                  key={column}
                  class={`${action} ${was === action ? '' : 'moved'}`}
                  title={words}
                  aria-label={words}
                >
                  {LETTERS[action]}
                  {['double', 'surrender'].includes(action) &&
                    otherwise !== 'hit' &&
                    LETTERS[otherwise]?.toLowerCase()}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      <div class="charts">
        {part('hard')}
        <div>{[part('soft'), part('pairs')]}</div>
      </div>
      <p class="muted small">
        H hit, S stand, D double, P split, R surrender. Where D or R is not allowed, play the small letter, or
        else hit. An outline marks a play that your changes have moved.
      </p>
    </>
  );
}
