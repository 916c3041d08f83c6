import type { Item, Pitboss } from 'pitboss/client';
import type { ComponentChildren } from 'preact';
import { Time } from '../../shared/page';
import { inWords } from '../../shared/rule-labels';
import type { Change } from '../parts/confirmation';
import { useOffice } from '../parts/context';
import { Reason } from '../parts/fields';
import { byId, PagedList } from '../parts/list';
import { Ask } from '../parts/panel';
import { Amount, counted, PlayerLink, Relative, Tag } from '../parts/values';

type Call = Item<'/v1/wallet-transactions'>;
export type CallStatus = Call['status'];

const TONES = {
  pending: 'warned',
  held: 'bad',
  confirmed: 'good',
  refused: '',
  rolled_back: '',
  closed: '',
} as const;
const FINISHED = {
  sentences: { transaction_finished: 'This call no longer waits: it is confirmed or closed.' },
};

interface Props {
  status?: CallStatus;
  playerId?: string;
  aside?: ComponentChildren;
}

/** The calls to the operator's wallet: all of them, or one player's if they have any. */
export function WalletCalls({ status, playerId, aside }: Props) {
  const { api, isAdmin } = useOffice();
  return (
    <PagedList
      title="Wallet calls"
      aside={aside}
      filter={status}
      read={(page) => api.get('/v1/wallet-transactions', { query: { ...page, status, playerId } })}
      keyOf={byId}
      empty={playerId ? undefined : status ? `No call is ${inWords(status)}.` : 'No call has been made.'}
      columns={[
        {
          name: 'Call',
          cell: ({ id, type, roundId, createdAt }) => (
            <>
              {type} · <Time at={createdAt} />
              <code class="under">
                {id} {roundId}
              </code>
            </>
          ),
        },
        !playerId && { name: 'Player', cell: (call) => <PlayerLink id={call.playerId} /> },
        {
          name: 'Amount',
          kind: 'number',
          cell: ({ amount, currency }) => <Amount of={amount} currency={currency} />,
        },
        { name: 'Status', cell: (call) => <Progress call={call} /> },
        isAdmin && {
          name: 'Actions',
          kind: 'actions',
          cell: (call) =>
            call.type !== 'debit' &&
            (call.status === 'pending' || call.status === 'held') && (
              <>
                <Ask to={retry(api, call)}>Send now</Ask>
                <Ask to={close(api, call)} look="quiet">
                  Close
                </Ask>
              </>
            ),
        },
      ]}
    />
  );
}

function Progress({ call: { status, attempts, lastError, nextAttemptAt, closedReason } }: { call: Call }) {
  const why = closedReason ?? (status !== 'confirmed' && lastError);
  return (
    <>
      <Tag tone={TONES[status]}>{inWords(status)}</Tag>{' '}
      <span class="muted small">
        {attempts > 1 && `sent ${counted(attempts, 'time')}`}
        {attempts > 1 && nextAttemptAt && (
          <>
            , due <Relative at={nextAttemptAt} />
          </>
        )}
      </span>
      {why && <bdi class="under">{why}</bdi>}
    </>
  );
}

function Subject({ call }: { call: Call }) {
  return (
    <>
      The {call.type} of <Amount of={call.amount} currency={call.currency} /> for the round{' '}
      <code>{call.roundId}</code>
    </>
  );
}

function retry(api: Pitboss, call: Call): Change {
  return {
    title: `Send this ${call.type} now`,
    about: (
      <>
        <Subject call={call} /> is sent until your wallet confirms it.{' '}
        {call.status === 'held' &&
          'It was held after a restore: make sure first that your wallet has not paid this round.'}
      </>
    ),
    button: 'Send it',
    wording: FINISHED,
    send: (_, idempotencyKey) =>
      api.post('/v1/wallet-transactions/{id}/retries', { path: { id: call.id }, idempotencyKey }),
    done: 'The call is on its way.',
  };
}

function close(api: Pitboss, call: Call): Change {
  return {
    title: `Close this ${call.type} unsent`,
    about: (
      <>
        <Subject call={call} /> will never be sent. Close it only if you have settled it in another way.
      </>
    ),
    fields: <Reason />,
    button: 'Close the call',
    grave: true,
    wording: FINISHED,
    send: ({ reason = '' }, idempotencyKey) =>
      api.post('/v1/wallet-transactions/{id}/closure', {
        path: { id: call.id },
        body: { reason },
        idempotencyKey,
      }),
    done: 'The call is closed.',
  };
}
