import type { Player } from 'pitboss/client';
import { percent } from '../../shared/money';
import type { Options } from '../../shared/select';
import { REPORT_MS, useOffice, useRead, type SectionProps } from '../parts/context';
import { daysAgo } from '../parts/days';
import { chosen, Filter } from '../parts/fields';
import { Facts, Panel } from '../parts/panel';
import { count, counted } from '../parts/values';
import { BetsByCount } from './bets-by-count';
import { correlationOf, Flags } from './flagged';
import { FLAG_DAYS, gapOf, type Figures } from './flags';

const PERIODS: Options = [
  [String(FLAG_DAYS), `Last ${FLAG_DAYS} days`],
  ['all', 'All time'],
];

/** The figures behind a player's flags, and their bets against the count. */
export function PlayStyle({ player, address }: SectionProps & { player: Player }) {
  const { api } = useOffice();
  const period = chosen(address, 'days', PERIODS, String(FLAG_DAYS));
  const wanted = address.get('currency');
  const loaded = useRead(
    async () => {
      const from = period === 'all' ? undefined : daysAgo(api, FLAG_DAYS);
      const report = await api.get('/v1/reports/players', {
        query: { from, playerId: player.id, limit: 100 },
      });
      const rows = report.data.toSorted((a, b) => b.flags.length - a.flags.length || b.rounds - a.rounds);
      const figures = rows.find(({ currency }) => currency === wanted) ?? rows[0];
      const query = { from, currency: figures?.currency };
      const bets =
        figures && (await api.get('/v1/players/{id}/bets-by-count', { path: { id: player.id }, query }));
      return { currencies: rows.map(({ currency }) => currency), figures, bets, gap: gapOf(report) };
    },
    [period, wanted],
    REPORT_MS,
  );
  const { currencies = [], figures, bets, gap } = loaded.value ?? {};
  const options: Options = currencies.map((code) => [code, code]);
  return (
    <Panel
      title="How they play"
      of={loaded}
      aside={
        <>
          {figures && <Flags of={figures} />}
          {figures && options.length > 1 && (
            <Filter
              label="Currency of play"
              name="currency"
              value={chosen(address, 'currency', options, figures.currency)}
              options={options}
            />
          )}
          <Filter label="Period" name="days" value={period} options={PERIODS} />
        </>
      }
    >
      {gap && <p class="notice">{gap}</p>}
      {loaded.value && !figures && <p class="muted">They have finished no round in this period.</p>}
      {figures && <Facts of={factsOf(figures)} />}
      {figures && bets && <BetsByCount bets={bets} currency={figures.currency} />}
    </Panel>
  );
}

function factsOf(figures: Figures) {
  const {
    rounds,
    roundsSatOut,
    mistakes,
    decisions,
    countPValue,
    quickAnswersPercent,
    steadyAnswersPercent,
  } = figures;
  const fact = (value: string, under: string | false) => (
    <>
      <b>{value}</b> <span class="under">{under}</span>
    </>
  );
  return {
    Rounds: fact(count(rounds), roundsSatOut > 0 && `and ${count(roundsSatOut)} sat out`),
    'Mistakes cost': fact(
      percent(figures.mistakeCostPercent),
      `${count(mistakes)} in ${counted(decisions, 'decision')}`,
    ),
    'Bets follow the count': fact(correlationOf(figures), countPValue !== null && chanceOf(countPValue)),
    'Quick answers': fact(
      quickAnswersPercent === null ? '–' : percent(quickAnswersPercent, 0),
      steadyAnswersPercent !== null && `${percent(steadyAnswersPercent, 0)} at a steady pace`,
    ),
  };
}

function chanceOf(pValue: number): string {
  if (pValue > 0.1) return 'chance explains it';
  return pValue < 1e-6
    ? 'by chance: under 1 in a million'
    : `by chance: 1 in ${count(Math.floor(1 / pValue))} at most`;
}
