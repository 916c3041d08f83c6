import type { Item, Pitboss, Table } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { money, percent } from '../../shared/money';
import { Failure, Time } from '../../shared/page';
import { saveAs } from '../../shared/save-as';
import type { Options } from '../../shared/select';
import { useRequest } from '../../shared/use-request';
import { BarPlot, type Bar } from '../parts/bar-plot';
import { REPORT_MS, useOffice, useRead, type SectionProps } from '../parts/context';
import { dayInWords, lastDays } from '../parts/days';
import { chosen, Filter } from '../parts/fields';
import { List, type Column } from '../parts/list';
import { Facts, Panel } from '../parts/panel';
import { Amount, count, counted, TableLink } from '../parts/values';
import { sumsBy, sumsOf, type Sums } from './sums';

type Row = Item<'/v1/reports/revenue'>;

const PERIODS: Options = ['7', '30', '90'].map((days) => [days, `Last ${days} days`]);

const PAGE_LENGTH = 10_000;

const queryOf = ([from]: string[]) => ({ from, groupBy: ['day' as const, 'table' as const] });

export function Revenue({ address }: SectionProps) {
  const { api, operator, tables } = useOffice();
  const { timeZone } = operator;
  const period = chosen(address, 'days', PERIODS, '30');
  const loaded = useRead(
    async () => {
      const days = lastDays(Number(period), timeZone, api.now());
      const query = { ...queryOf(days), limit: PAGE_LENGTH };
      return { days, rows: await allOf(api.list('/v1/reports/revenue', { query })) };
    },
    [period, timeZone],
    REPORT_MS,
  );
  const report = loaded.value;
  const currencies = currenciesOf(report?.rows ?? [], tables.value ?? []);
  const options: Options = currencies.map((code) => [code, code]);
  const currency = chosen(address, 'currency', options, currencies[0] ?? '');
  return (
    <Panel
      title="Revenue"
      of={loaded}
      aside={
        <>
          {options.length > 1 && (
            <Filter label="Currency" name="currency" value={currency} options={options} />
          )}
          <Filter label="Period" name="days" value={period} options={PERIODS} />
        </>
      }
    >
      {report && !currency && <p class="muted">No round has finished in this period.</p>}
      {report && currency && (
        <Figures
          days={report.days}
          currency={currency}
          rows={report.rows.filter((row) => row.currency === currency)}
        />
      )}
      {report && loaded.readAt && (
        <div class="muted small">
          Stakes less returns, by the days of {timeZone}. Figures as of{' '}
          <Time at={loaded.readAt} style="clock" />.{' '}
          <button class="link" onClick={loaded.reload}>
            Refresh
          </button>
          {' · '}
          <Download api={api} days={report.days} />
        </div>
      )}
    </Panel>
  );
}

/** Real money first, and then by rounds, since amounts in different currencies cannot be compared. */
function currenciesOf(rows: Row[], tables: Table[]): string[] {
  const isPlay = (code: string) =>
    Number(tables.some(({ currency, playMoney }) => currency === code && playMoney));
  return sumsBy(rows, ({ currency }) => currency)
    .sort((a, b) => isPlay(a.key) - isPlay(b.key) || b.rounds - a.rounds)
    .map(({ key }) => key);
}

/** All of `rows` are in `currency`. */
function Figures({ days, currency, rows }: { days: string[]; currency: string; rows: Row[] }) {
  const unit = useOffice().currencyOf(currency);
  const total = sumsOf(rows);
  const byDay = days.map((day) => ({ key: day, ...sumsOf(rows.filter((row) => row.day === day)) }));
  const byTable = sumsBy(rows, ({ tableId }) => tableId ?? '').sort((a, b) => b.revenue - a.revenue);
  const barsOf = (figure: 'revenue' | 'rounds', inWords: (value: number) => string): Bar[] =>
    byDay.map((day) => {
      const faint = day.key === days.at(-1);
      const label = dayInWords(day.key);
      return {
        label,
        value: day[figure],
        faint,
        words: `${faint ? 'Today so far' : label}: ${inWords(day[figure])}`,
      };
    });
  const inMoney = (amount: number) => `${money(amount, unit)} ${unit.currency}`;
  const inRounds = (rounds: number) => counted(rounds, 'round');
  const columns: Column<Sums>[] = [
    { name: 'Rounds', kind: 'number', cell: ({ rounds }) => count(rounds) },
    { name: 'Staked', kind: 'number', cell: ({ staked }) => <Amount of={staked} currency={currency} /> },
    {
      name: 'Revenue',
      kind: 'number',
      cell: ({ revenue }) => <Amount of={revenue} currency={currency} signed />,
    },
  ];
  return (
    <>
      <Facts
        large
        of={{
          'Today so far': <Amount of={byDay.at(-1)?.revenue ?? 0} currency={currency} signed />,
          [`In ${days.length} days`]: <Amount of={total.revenue} currency={currency} signed />,
          'Of the stakes': total.staked > 0 ? percent((100 * total.revenue) / total.staked) : '–',
          Rounds: count(total.rounds),
        }}
      />
      <BarPlot
        title={`Revenue a day, in ${unit.currency}`}
        summary={`${inMoney(total.revenue)} in ${days.length} days.`}
        bars={barsOf('revenue', inMoney)}
        unit={10 ** unit.currencyDecimals}
      />
      <BarPlot
        title="Rounds a day"
        summary={`${inRounds(total.rounds)} in ${days.length} days.`}
        bars={barsOf('rounds', inRounds)}
        plain
      />
      <List
        label="Revenue by table"
        rows={byTable}
        keyOf={({ key }) => key}
        columns={[{ name: 'Table', cell: ({ key }) => <TableLink id={key} /> }, ...columns]}
      />
      <details>
        <summary class="small">Each day's figures</summary>
        <List
          label="Revenue by day"
          rows={byDay.toReversed()}
          keyOf={({ key }) => key}
          columns={[{ name: 'Day', cell: ({ key }) => dayInWords(key) }, ...columns]}
        />
      </details>
    </>
  );
}

/** A plain link could not carry the key. */
function Download({ api, days }: { api: Pitboss; days: string[] }) {
  const { error, send } = useRequest();
  const download = async () => {
    const csv = await api.get('/v1/reports/revenue.csv', { query: queryOf(days) });
    saveAs('pitboss-revenue.csv', 'text/csv', csv);
  };
  return (
    <>
      <button class="link" onClick={() => send(download)}>
        Download as CSV
      </button>
      <Failure error={error} />
    </>
  );
}
