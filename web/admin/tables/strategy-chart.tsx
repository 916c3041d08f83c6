import type { Odds } from './use-odds';

type Chart = Odds['strategy'];

const LETTERS: Record<string, string> = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };
const PARTS = { hard: 'Hard', soft: 'Soft', pairs: 'Pair' } as const;

/** The best play for each hand. `before` is the chart that it is compared with. */
export function StrategyChart({ chart, before }: { chart: Chart; before: Chart | undefined }) {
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
