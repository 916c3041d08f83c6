import { useState } from 'preact/hooks';
import { ticksOf } from './ticks';
import './bar-plot.css';

export interface Bar {
  /** Under the bar, where there is room. */
  label: string;
  value: number;
  /** The bar in words, with its exact figures. */
  words: string;
  /** It stands for little, or for something that is not over. */
  faint?: boolean;
}

interface Props {
  title: string;
  /** What the plot shows, for one who cannot see it. */
  summary: string;
  bars: Bar[];
  /** How many of a bar's units make one on the axis, as 100 cents do. */
  unit?: number;
  /** What the bars are ordered by. */
  axis?: string;
  plain?: boolean;
}

const MOST_LABELS = 7;
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Bars from a line at 0. A pointer or the arrow keys pick one, and its figures are then written out. */
export function BarPlot({ title, summary, bars, unit = 1, axis, plain }: Props) {
  const [picked, pick] = useState<number | null>(null);
  const ticks = ticksOf(bars.map(({ value }) => value));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const width = 100 / bars.length;
  const labelEvery = bars.every(({ label }) => label.length < 4) ? 1 : Math.ceil(bars.length / MOST_LABELS);
  const labelled = bars.flatMap(({ label }, index) =>
    (bars.length - 1 - index) % labelEvery ? [] : { label, index },
  );

  const step = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    pick((last) => Math.max(0, Math.min((last ?? bars.length) + by, bars.length - 1)));
  };

  return (
    <figure class={plain ? 'bars plain' : 'bars'} aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        <p class="small" aria-live="polite">
          {picked !== null && bars[picked]?.words}
        </p>
      </figcaption>
      <div
        class="frame"
        role="img"
        aria-label={`${summary} The arrow keys read out each bar.`}
        tabIndex={0}
        onKeyDown={step}
        onBlur={() => pick(null)}
        onMouseLeave={() => pick(null)}
      >
        <svg>
          {ticks.map((tick) => (
            <g key={tick}>
              <line class={tick === 0 ? 'zero' : ''} x1="0" x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
              <text class="tick" x="-8" y={`${y(tick)}%`} dy="0.32em">
                {SHORT.format(tick / unit).replace('-', '−')}
              </text>
            </g>
          ))}
          {bars.map(({ value, faint }, index) => (
            <g key={index} class={index === picked ? 'picked' : ''} onMouseMove={() => pick(index)}>
              <rect class="lane" x={`${index * width}%`} width={`${width}%`} height="100%" />
              {value !== 0 && (
                <rect
                  class={`bar ${value < 0 ? 'below' : ''} ${faint ? 'faint' : ''}`}
                  x={`${(index + 0.15) * width}%`}
                  width={`${0.7 * width}%`}
                  y={`${y(Math.max(value, 0))}%`}
                  height={`${Math.abs(y(value) - y(0))}%`}
                  rx="2"
                />
              )}
            </g>
          ))}
          {labelled.map(({ label, index }, place) => (
            <text
              key={index}
              class={label.length > 3 && (labelled.length - place) % 2 === 0 ? 'spare' : ''}
              x={`${(index + 0.5) * width}%`}
              y="100%"
              dy="1.5em"
            >
              {label}
            </text>
          ))}
        </svg>
      </div>
      {axis && <p class="axis muted small">{axis}</p>}
    </figure>
  );
}
