import type { Output, Player } from 'pitboss/client';
import { money } from '../../shared/money';
import { BarPlot } from '../parts/bar-plot';
import { REPORT_MS, useOffice, useRead, type SectionProps } from '../parts/context';
import { daysAgo } from '../parts/days';
import { chosen, Filter, type Options } from '../parts/fields';
import { List } from '../parts/list';
import { Facts, Panel } from '../parts/panel';
import { Amount, count, counted } from '../parts/values';
import { percent } from '../tables/wording';
import { correlationOf, Flags } from './flagged';
import { FLAG_DAYS, gapOf, type Figures } from './flags';

type Bets = Output<'get', '/v1/players/{id}/bets-by-count'>;
type Group = Bets['groups'][number];

const PERIODS: Options = [
  [String(FLAG_DAYS), `Last ${FLAG_DAYS} days`],
  ['all', 'All time'],
];
/** An average of fewer rounds is drawn faintly. */
const FEW_ROUNDS = 5;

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

const signed = (trueCount: number) => (trueCount > 0 ? `+${trueCount}` : String(trueCount).replace('-', '−'));

function BetsByCount({
  bets: { groups, points, withheldRounds, hasEarlier },
  currency,
}: {
  bets: Bets;
  currency: string;
}) {
  const unit = useOffice().currencyOf(currency);
  const withheld =
    withheldRounds > 0 &&
    `It leaves out ${counted(withheldRounds, 'round')} from a shoe that is still in play.`;
  const [first, last] = [groups[0], groups.at(-1)];
  if (!first || !last)
    return (
      <p class="muted small">
        No round with a count can be plotted. {withheld || 'A machine leaves nothing to count.'}
      </p>
    );

  // An average is no amount that anybody staked, so it may be rounded.
  const inWords = ({ trueCount, averageBet, rounds, roundsSatOut }: Group) =>
    `At ${signed(trueCount)}: ${averageBet === null ? 'no bet' : `${money(Math.round(averageBet), unit)} in ${counted(rounds, 'round')}`}` +
    (roundsSatOut > 0 ? `, ${count(roundsSatOut)} sat out` : '');
  const bars = Array.from({ length: last.trueCount - first.trueCount + 1 }, (_, index) => {
    const trueCount = first.trueCount + index;
    const group = groups.find((one) => one.trueCount === trueCount);
    const words = group ? inWords(group) : `At ${signed(trueCount)}: no round`;
    return {
      label: signed(trueCount),
      value: group?.averageBet ?? 0,
      faint: group && group.rounds < FEW_ROUNDS,
      words,
    };
  });
  const amount = (of: number | null) =>
    of === null ? '–' : <Amount of={Math.round(of)} currency={currency} />;
  return (
    <>
      <BarPlot
        title={`Average bet against the count, in ${unit.currency}`}
        summary={`${inWords(first)}. ${inWords(last)}.`}
        bars={bars}
        unit={10 ** unit.currencyDecimals}
        axis="Hi-Lo true count of the cards that they had seen"
      />
      <p class="muted small">
        From {hasEarlier ? 'their latest ' : ''}
        {counted(points.length, 'round')}. A counter's bars rise to the right. A faint one has under{' '}
        {FEW_ROUNDS} rounds. {withheld}
      </p>
      <details>
        <summary class="small">Each count's figures</summary>
        <List
          label="Bets by count"
          rows={groups}
          keyOf={({ trueCount }) => String(trueCount)}
          columns={[
            { name: 'True count', cell: ({ trueCount }) => signed(trueCount) },
            { name: 'Rounds', kind: 'number', cell: ({ rounds }) => count(rounds) },
            { name: 'Sat out', kind: 'number', cell: ({ roundsSatOut }) => count(roundsSatOut) },
            { name: 'Least bet', kind: 'number', cell: ({ leastBet }) => amount(leastBet) },
            { name: 'Average', kind: 'number', cell: ({ averageBet }) => amount(averageBet) },
            { name: 'Largest bet', kind: 'number', cell: ({ mostBet }) => amount(mostBet) },
          ]}
        />
      </details>
    </>
  );
}
