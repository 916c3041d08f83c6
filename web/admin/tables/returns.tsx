import type { Item, Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { money } from '../../shared/money';
import { LoadFailure, Time } from '../../shared/page';
import { Pager } from '../../shared/pager';
import { optionsOf } from '../../shared/select';
import { useLoaded } from '../../shared/use-loaded';
import { sideBetTitle } from '../../words';
import { REPORT_MS, useOffice } from '../parts/context';
import { daysAgo } from '../parts/days';
import { Panel } from '../parts/panel';
import { count, counted } from '../parts/values';
import { ReturnPlot } from './return-plot';

const PERIODS = { 1: 'Last 24 hours', 7: 'Last 7 days', 30: 'Last 30 days', Infinity: 'All time' };

export function Returns({ selected: { id: selectedId, name } }: { selected: Table }) {
  const { api } = useOffice();
  const [days, setDays] = useState(30);
  const [cursors, setCursors] = useState<string[]>([]);
  const read = (query: { tableId?: string; cursor?: string }) => {
    const from = days === Infinity ? undefined : daysAgo(api, days);
    return api.get('/v1/reports/rtp', { query: { ...query, from, limit: 10 } });
  };
  const page = useLoaded(() => read({ cursor: cursors.at(-1) }), [days, cursors], { refreshMs: REPORT_MS });
  const { value: report, readAt, loading } = page;
  // The table that is being edited is always plotted, whichever page it is on.
  const offPage = report?.data.every(({ tableId }) => tableId !== selectedId);
  const selected = useLoaded(
    async () => (offPage ? (await read({ tableId: selectedId })).data : []),
    [days, offPage, selectedId],
    { refreshMs: REPORT_MS },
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
    <Panel
      title="Actual against theoretical return"
      of={page}
      aside={
        <select
          class="filter"
          aria-label="Period"
          value={days}
          onChange={(event) => setDays(Number(event.currentTarget.value))}
        >
          {optionsOf(Object.entries(PERIODS))}
        </select>
      }
    >
      {!page.error && <LoadFailure of={selected} />}
      {loading && report && <p class="muted small">Reading the figures…</p>}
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
                {counted(table.rounds, 'round')} · {money(table.wagered, table)} {table.currency} bet
                {table.sideBets.length > 0 && ' in the main game'}
                {table.voidsByCause.admin > 0 && ` · ${count(table.voidsByCause.admin)} voided by an admin`}
              </span>
            </p>
            <ReturnPlot game={table} currency={table} />
            {table.sideBets.length > 0 && <SideBetReturns table={table} />}
          </li>
        ))}
      </ul>
      <Pager of={page} cursors={cursors} onChange={setCursors} />
      <p class="muted small">
        The dot is the actual return, the line the theoretical one, and the band where chance alone would put
        it. {report?.note}
      </p>
    </Panel>
  );
}

/** Each against its own pay table. None of them is in the main game's figures. */
function SideBetReturns({ table }: { table: Item<'/v1/reports/rtp'> }) {
  return (
    <ul class="returns" aria-label="Side bets">
      {table.sideBets.map((side) => (
        <li key={side.kind}>
          <p>
            Side bet {sideBetTitle(side.kind)} {side.flagged && <span class="tag warned">outside</span>}
            <span class="muted small">
              {counted(side.bets, 'bet')} · {money(side.wagered, table)} {table.currency} bet
            </span>
          </p>
          <ReturnPlot game={side} currency={table} />
        </li>
      ))}
    </ul>
  );
}
