import type { Pitboss } from 'pitboss/client';
import type { Change } from '../parts/confirmation';
import { useOffice, type SectionProps } from '../parts/context';
import { Ask, Heading } from '../parts/panel';
import { Relative, Tag } from '../parts/values';
import { Attention } from './attention';
import { Playing } from './playing';
import { Revenue } from './revenue';
import './overview.css';

export function Overview({ address }: SectionProps) {
  const { api, isAdmin, operator } = useOffice();
  const open = operator.play === 'open';
  return (
    <>
      <Heading
        title="Overview"
        aside={
          <>
            <p class="muted small">
              <Tag tone={open ? 'good' : 'bad'}>{`Play is ${operator.play}`}</Tag>
              {operator.playChangedAt && (
                <>
                  {open ? ' reopened ' : ' '}
                  <Relative at={operator.playChangedAt} />
                </>
              )}
            </p>
            {isAdmin && (
              <Ask to={open ? stop(api) : reopen(api)} look={open ? 'grave' : 'primary'}>
                {open ? 'Stop all play' : 'Open play again'}
              </Ask>
            )}
          </>
        }
      />
      <div class="columns overview">
        <Attention />
        <Revenue address={address} />
        <Playing />
      </div>
    </>
  );
}

const stop = (api: Pitboss): Change => ({
  title: 'Stop all play',
  about:
    'No table takes a new player or a new bet, until an admin opens play again. Open rounds are played out.',
  button: 'Stop it now',
  grave: true,
  send: (_, idempotencyKey) => api.patch('/v1/operator', { body: { play: 'stopped' }, idempotencyKey }),
  done: 'Play is stopped.',
});

const reopen = (api: Pitboss): Change => ({
  title: 'Open play again',
  about: 'Every open table takes bets again. A table that was closed by itself stays closed.',
  button: 'Open it now',
  send: (_, idempotencyKey) => api.patch('/v1/operator', { body: { play: 'open' }, idempotencyKey }),
  done: 'Play is open.',
});
