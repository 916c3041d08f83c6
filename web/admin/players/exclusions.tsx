import type { Pitboss, Player } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { Time } from '../../shared/page';
import { Select } from '../../shared/select';
import type { Change } from '../parts/confirmation';
import { useOffice, useRead } from '../parts/context';
import { DAY_MS } from '../parts/days';
import { Reason } from '../parts/fields';
import { Ask, Panel } from '../parts/panel';
import { Tag } from '../parts/values';
import { naming } from './changes';
import { SETTERS } from './limits';

/** Months and years count as the most days that they can have, so that no exclusion ends early. */
const EXCLUSION_DAYS = {
  1: '24 hours',
  7: '7 days',
  30: '30 days',
  184: '6 months',
  366: '1 year',
  1827: '5 years',
  permanent: 'No end',
};

export function Exclusions({ player, mayChange }: { player: Player; mayChange: boolean }) {
  const { api } = useOffice();
  const exclusions = useRead(
    () => allOf(api.list('/v1/players/{id}/exclusions', { path: { id: player.id } })),
    [],
  );
  const forGood = player.excluded && !player.excludedUntil;
  return (
    <Panel
      title="Exclusions"
      of={exclusions}
      aside={mayChange && !forGood && <Ask to={exclude(api, player)}>Exclude</Ask>}
    >
      {exclusions.value?.length === 0 && <p class="muted">They have never been excluded.</p>}
      {!!exclusions.value?.length && (
        <ul class="entries">
          {exclusions.value.map(({ id, until, reason, setBy, createdAt }) => (
            <li key={id}>
              {until ? (
                <>
                  Until <Time at={until} />
                </>
              ) : (
                'For good'
              )}{' '}
              <Tag>{SETTERS[setBy]}</Tag>
              <span class="under">
                Set <Time at={createdAt} />
              </span>
              {reason && <bdi class="small">{reason}</bdi>}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

const exclude = (api: Pitboss, player: Player): Change => ({
  title: 'Exclude this player',
  about: naming(
    player,
    'gets no session, bet or deposit meanwhile. Nobody can shorten or undo an exclusion, not even an admin.',
  ),
  fields: (
    <>
      <Select label="For" name="days" options={Object.entries(EXCLUSION_DAYS)} />
      <Reason />
    </>
  ),
  button: 'Exclude them',
  grave: true,
  send: ({ days, reason }, idempotencyKey, confirmedAt) => {
    const end =
      days === 'permanent'
        ? { permanent: true }
        : { until: new Date(confirmedAt + Number(days) * DAY_MS).toISOString() };
    return api.post('/v1/players/{id}/exclusions', {
      path: { id: player.id },
      body: { ...end, reason },
      idempotencyKey,
    });
  },
  done: 'The player is excluded.',
});
