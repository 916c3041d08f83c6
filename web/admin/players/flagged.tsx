import { percent } from '../../shared/money';
import { REPORT_MS, useOffice } from '../parts/context';
import { PagedList } from '../parts/list';
import { Amount, count, PlayerLink, Tag } from '../parts/values';
import { FLAG_DAYS, FLAG_WORDS, gapOf, readFlagged, type Figures } from './flags';

export function Flagged() {
  const { api } = useOffice();
  return (
    <PagedList
      title={`Flagged in the last ${FLAG_DAYS} days`}
      read={async (page) => {
        const report = await readFlagged(api, page);
        return { ...report, notice: gapOf(report) };
      }}
      refreshMs={REPORT_MS}
      keyOf={({ playerId, currency }) => playerId + currency}
      empty="Nobody plays like a counter or a bot."
      columns={[
        {
          name: 'Player',
          cell: ({ playerId, externalId }) => <PlayerLink id={playerId} externalId={externalId} />,
        },
        { name: 'Flags', cell: (figures) => <Flags of={figures} /> },
        { name: 'Rounds', kind: 'number', cell: ({ rounds }) => count(rounds) },
        { name: 'Bets follow the count', kind: 'number', cell: correlationOf },
        {
          name: 'Mistakes cost',
          kind: 'number',
          cell: ({ mistakeCostPercent }) => percent(mistakeCostPercent),
        },
        {
          name: 'Their result',
          kind: 'number',
          cell: ({ net, currency }) => <Amount of={net} currency={currency} signed />,
        },
      ]}
    />
  );
}

export const correlationOf = ({ countCorrelation }: Figures) =>
  countCorrelation?.toFixed(2).replace('-', '−') ?? '–';

export function Flags({ of }: { of: Figures }) {
  return (
    <>
      {of.flags.map((flag) => (
        <Tag key={flag} tone="warned">
          {FLAG_WORDS[flag]}
        </Tag>
      ))}
    </>
  );
}
