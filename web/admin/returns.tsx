import type { Item, Pitboss, Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { money } from '../shared/money';
import { LoadFailure, Time } from '../shared/page';
import { Pager } from '../shared/pager';
import { useLoaded } from '../shared/use-loaded';

type Report = Item<'/v1/reports/rtp'>;

const DAY_MS = 86_400_000;
/** A report scans every round of its period, so it is read less often than the tables. */
const REFRESH_MS = 60_000;
const PERIODS = { 1: 'Last 24 hours', 7: 'Last 7 days', 30: 'Last 30 days', Infinity: 'All time' };
/** The share of a plot's width that its interval takes. */
const BAND_PERCENT = 44;

const percent = (value: number) => `${value.toFixed(2).replace('-', '−')}%`;

export function Returns({ api, selected: { id: selectedId, name } }: { api: Pitboss; selected: Table }) {
  const [days, setDays] = useState(30);
  const [cursors, setCursors] = useState<string[]>([]);
  const read = (query: { tableId?: string; cursor?: string }) => {
    const from = days === Infinity ? undefined : new Date(api.now() - days * DAY_MS).toISOString();
    return api.get('/v1/reports/rtp', { query: { ...query, from, limit: 10 } });
  };
  const page = useLoaded(() => read({ cursor: cursors.at(-1) }), [days, cursors], { refreshMs: REFRESH_MS });
  const { value: report, readAt, loading } = page;
  // The table that is being edited is always plotted, whichever page it is on.
  const offPage = report?.data.every(({ tableId }) => tableId !== selectedId);
  const selected = useLoaded(
    async () => (offPage ? (await read({ tableId: selectedId })).data : []),
    [days, offPage, selectedId],
    { refreshMs: REFRESH_MS },
  );
  const refresh = () => {
    page.reload();
    selected.reload();
  };
  const tables = [
    ...((offPage && selected.value?.filter(({ tableId }) => tableId === selectedId)) || []),
    ...(report?.data ?? []),
  ];
  return (
    <section class="panel stack" aria-labelledby="returns" aria-busy={loading}>
      <div class="row apart">
        <h2 id="returns">Actual against theoretical return</h2>
        <select
          class="period"
          aria-label="Period"
          value={days}
          onChange={(event) => setDays(Number(event.currentTarget.value))}
        >
          {Object.entries(PERIODS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <LoadFailure of={page.error ? page : selected} />
      {loading && <p class="muted small">Reading the figures…</p>}
      {readAt && (
        <p class="muted small">
          Figures as of <Time at={readAt} style="clock" />.{' '}
          <button class="link" onClick={refresh}>
            Refresh
          </button>
        </p>
      )}
      <ul class="returns">
        {tables.map((table) => (
          <li key={table.tableId} aria-current={table.tableId === selectedId || undefined}>
            <p>
              <bdi>{table.tableId === selectedId ? name : table.name}</bdi>{' '}
              {table.flagged && <span class="tag warned">outside</span>}
              <span class="muted small">
                {table.rounds.toLocaleString('en')} {table.rounds === 1 ? 'round' : 'rounds'} ·{' '}
                {money(table.wagered, table)} {table.currency} bet
                {table.voidsByCause.admin > 0 &&
                  ` · ${table.voidsByCause.admin.toLocaleString('en')} voided by an admin`}
              </span>
            </p>
            <Plot table={table} />
          </li>
        ))}
      </ul>
      <Pager cursors={cursors} next={report?.nextCursor} onChange={setCursors} />
      <p class="muted small">
        The dot is the actual return, the line the theoretical one, and the band where chance alone would put
        it. {report?.note}
      </p>
    </section>
  );
}

/** Each table has its own scale, since a quiet table's band is a hundred times as wide as a busy one's. */
function Plot({ table }: { table: Report }) {
  const { actualRtpPercent: actual, theoreticalRtpPercent: theory, confidenceInterval: band } = table;
  if (actual === null || theory === null || !band)
    return <p class="muted small">No settled round in this period.</p>;
  const { lowPercent: low, highPercent: high, confidencePercent } = band;
  // The band is an approximation that needs many rounds. With few, it reaches below a return of nothing.
  if (low < 0 || actual < 0) {
    return (
      <p class="muted small">
        {low < 0 && 'Too little play to compare yet. '}Players staked {money(table.staked, table)} and got
        back {money(table.returned, table)}. The theoretical return is {percent(theory)}.
      </p>
    );
  }
  const x = (value: number) =>
    `${Math.max(8, Math.min(50 + ((value - (low + high) / 2) / (high - low)) * BAND_PERCENT, 92))}%`;
  const summary = `Actual ${percent(actual)}, theoretical ${percent(theory)}, ${confidencePercent}% interval ${percent(low)} to ${percent(high)}`;
  return (
    <svg class={table.flagged ? 'plot flagged' : 'plot'} role="img" aria-label={summary}>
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
