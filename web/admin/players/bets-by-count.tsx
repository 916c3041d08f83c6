import type { Output } from 'pitboss/client';
import { money } from '../../shared/money';
import { BarPlot } from '../parts/bar-plot';
import { useOffice } from '../parts/context';
import { List } from '../parts/list';
import { Amount, count, counted } from '../parts/values';

type Bets = Output<'get', '/v1/players/{id}/bets-by-count'>;
type Group = Bets['groups'][number];

/** An average of fewer rounds is drawn faintly. */
const FEW_ROUNDS = 5;

const signed = (trueCount: number) => (trueCount > 0 ? `+${trueCount}` : String(trueCount).replace('-', '−'));

export function BetsByCount({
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
