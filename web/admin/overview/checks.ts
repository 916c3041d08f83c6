import type { Pitboss } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { percent } from '../../shared/money';
import { roughDuration } from '../../shared/times';
import { sideBetTitle } from '../../words';
import { LIST_MS, REPORT_MS } from '../parts/context';
import { DAY_MS, daysAgo } from '../parts/days';
import { counted } from '../parts/values';
import { FLAG_WORDS, gapOf, readFlagged } from '../players/flags';
import { isBehind } from '../webhooks/webhook';

/** One sentence, whose subject links to where it can be dealt with. */
interface Finding {
  href: string;
  subject: string;
  trouble: string;
}

export interface Check {
  name: string;
  /** What is said when nothing is found. */
  fine: string;
  /** The keys that may read what it needs. */
  roles: string[];
  refreshMs: number;
  find: (api: Pitboss) => Promise<Finding[]>;
}

/** The same age from which a reconciliation names a pending call. */
const STUCK_MS = 60_000;
const BAND_DAYS = 30;
const MOST_PLAYERS = 5;

export const CHECKS: Check[] = [
  {
    name: 'Wallet calls',
    fine: 'none is stuck',
    roles: ['admin', 'operator', 'auditor'],
    refreshMs: LIST_MS,
    find: stuckCalls,
  },
  { name: 'Webhooks', fine: 'none is behind', roles: ['admin'], refreshMs: LIST_MS, find: lateWebhooks },
  {
    name: 'Players',
    fine: 'none is flagged',
    roles: ['admin', 'auditor'],
    refreshMs: REPORT_MS,
    find: flaggedPlayers,
  },
  {
    name: 'Returns',
    fine: 'none is outside its band',
    roles: ['admin', 'auditor'],
    refreshMs: REPORT_MS,
    find: oddReturns,
  },
  {
    name: 'Keys',
    fine: 'none expires this week',
    roles: ['admin', 'auditor'],
    refreshMs: REPORT_MS,
    find: expiringKeys,
  },
];

async function stuckCalls(api: Pitboss): Promise<Finding[]> {
  const find = async (status: 'pending' | 'held', trouble: string, to?: string) => {
    const { data, nextCursor } = await api.get('/v1/wallet-transactions', {
      query: { status, to, limit: 100 },
    });
    const subject = `${nextCursor ? 'Over ' : ''}${counted(data.length, 'call')}`;
    return data.length > 0 ? [{ href: `#wallet&status=${status}`, subject, trouble }] : [];
  };
  const found = await Promise.all([
    find('pending', 'pending for over a minute.', new Date(api.now() - STUCK_MS).toISOString()),
    find('held', 'held after a restore, for an admin to send or close.'),
  ]);
  return found.flat();
}

async function lateWebhooks(api: Pitboss): Promise<Finding[]> {
  return (await allOf(api.list('/v1/webhooks'))).filter(isBehind).map((webhook) => {
    const why = webhook.status === 'paused' ? 'paused, and ' : webhook.failingSince ? 'failing, and ' : '';
    return {
      href: '#webhooks',
      subject: webhook.url,
      trouble: `is ${why}${roughDuration(webhook.lagSeconds)} behind.`,
    };
  });
}

async function flaggedPlayers(api: Pitboss): Promise<Finding[]> {
  const report = await readFlagged(api, { limit: MOST_PLAYERS });
  const findings = report.data.map(({ playerId, externalId, currency, flags, rounds }) => ({
    href: `#player=${playerId}&currency=${currency}`,
    subject: externalId,
    trouble: `${flags.map((flag) => FLAG_WORDS[flag]).join(', and ')}, by ${counted(rounds, 'round')} in ${currency}.`,
  }));
  if (report.nextCursor)
    findings.push({ href: '#players', subject: 'More players', trouble: 'are flagged.' });
  const gap = gapOf(report);
  return gap
    ? [...findings, { href: '#players', subject: 'The report', trouble: `is not whole. ${gap}` }]
    : findings;
}

async function oddReturns(api: Pitboss): Promise<Finding[]> {
  const tables = await allOf(api.list('/v1/reports/rtp', { query: { from: daysAgo(api, BAND_DAYS) } }));
  return tables.flatMap((table) =>
    [{ ...table, kind: null }, ...table.sideBets].flatMap(
      ({ flagged, actualRtpPercent: actual, confidenceInterval: band, kind }) => {
        if (!flagged || actual === null || !band || band.tooLittlePlay) return [];
        return {
          href: `#table=${table.tableId}`,
          subject: kind ? `${table.name}, ${sideBetTitle(kind)}` : table.name,
          trouble:
            `returned ${percent(actual)} in ${BAND_DAYS} days, ${actual > band.highPercent ? 'above' : 'below'} its band of ` +
            `${percent(band.lowPercent)} to ${percent(band.highPercent)}.${table.mode === 'sandbox' ? ' Its cards can be stacked.' : ''}`,
        };
      },
    ),
  );
}

/** A retirement is somebody's own doing, but an expiry is easily forgotten. */
async function expiringKeys(api: Pitboss): Promise<Finding[]> {
  return (await allOf(api.list('/v1/keys'))).flatMap(({ name, expiresAt, retiredByKeyId }) => {
    const leftMs = expiresAt && !retiredByKeyId ? Date.parse(expiresAt) - api.now() : Infinity;
    return leftMs < 7 * DAY_MS
      ? { href: '#keys', subject: name, trouble: `expires in ${roughDuration(leftMs / 1000)}.` }
      : [];
  });
}
