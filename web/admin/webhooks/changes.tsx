import type { Input as Request, Pitboss } from 'pitboss/client';
import { Explained } from '../../shared/explain';
import { instantOf } from '../../shared/times';
import type { Change, Fields } from '../parts/confirmation';
import { Input, TimeInput } from '../parts/fields';
import type { Webhook } from './webhook';

type EventType = Webhook['types'][number];

/** A new type of event does not compile until it is named here. */
const EVENTS: Record<EventType, string> = {
  'round.finished': 'A round has finished',
  'transfer.created': 'A deposit or a withdrawal',
  'adjustment.created': 'A balance is adjusted',
  'session.opened': 'A player sits down',
  'table.changed': 'A table is made or changed',
  'player.changed': 'A block, limit, exclusion or erasure',
};
const TYPES = Object.keys(EVENTS) as EventType[];

const wording = {
  labels: { url: 'Address', from: 'From', to: 'Before' },
  sentences: { not_found: 'This webhook has been deleted.' },
};

function Settings({ webhook }: { webhook?: Webhook }) {
  return (
    <>
      <Input label="Address" name="url" type="url" defaultValue={webhook?.url} placeholder="https://" />
      <fieldset class="stack">
        <legend>Events</legend>
        {TYPES.map((type) => (
          <label key={type} class="row">
            <input type="checkbox" name={type} defaultChecked={webhook?.types.includes(type) ?? true} />
            {EVENTS[type]}
          </label>
        ))}
      </fieldset>
    </>
  );
}

function settingsOf(fields: Fields) {
  const types = TYPES.filter((type) => fields[type]);
  if (types.length === 0) throw new Explained('Choose at least one kind of event.');
  // Null means all, also the types that a later version adds.
  return { url: fields.url ?? '', types: types.length === TYPES.length ? null : types };
}

function patch(
  api: Pitboss,
  { id }: Webhook,
  bodyOf: (fields: Fields) => Request<'patch', '/v1/webhooks/{id}'>['body'],
): Change['send'] {
  return (fields, idempotencyKey) =>
    api.patch('/v1/webhooks/{id}', { path: { id }, body: bodyOf(fields), idempotencyKey });
}

const saying = ({ url }: Webhook, text: string) => (
  <>
    <code>{url}</code> {text}
  </>
);

export const add = (api: Pitboss): Change => ({
  title: 'Add a webhook',
  about: 'It gets the events from now on.',
  fields: <Settings />,
  button: 'Add it',
  wording,
  send: (fields, idempotencyKey) => {
    const { url, types } = settingsOf(fields);
    return api.post('/v1/webhooks', { body: { url, types: types ?? undefined }, idempotencyKey });
  },
  done: 'The webhook is added.',
  secretAdvice: 'Your receiver checks the signature of each event with it.',
});

export const edit = (api: Pitboss, webhook: Webhook): Change => ({
  title: 'Change the webhook',
  about: 'Events that have failed are then tried again at once.',
  fields: <Settings webhook={webhook} />,
  button: 'Save',
  wording,
  send: patch(api, webhook, settingsOf),
  done: 'The webhook is saved.',
});

export function pauseOrResume(api: Pitboss, webhook: Webhook): Change {
  const paused = webhook.status === 'paused';
  return {
    title: paused ? 'Resume the webhook' : 'Pause the webhook',
    about: saying(
      webhook,
      paused ? 'gets the events that have waited.' : 'gets nothing meanwhile. Events wait, and none is lost.',
    ),
    button: paused ? 'Resume it' : 'Pause it',
    wording,
    send: patch(api, webhook, () => ({ status: paused ? 'active' : 'paused' })),
    done: paused ? 'The webhook is active.' : 'The webhook is paused.',
  };
}

export const rotate = (api: Pitboss, webhook: Webhook): Change => ({
  title: "Rotate the webhook's secret",
  about: saying(webhook, 'gets a new secret. The old one signs too, for a day.'),
  button: 'Rotate',
  wording,
  send: patch(api, webhook, () => ({ rotateSecret: true })),
  done: 'The secret is rotated.',
  secretAdvice: 'Give it to your receiver within a day.',
});

export const redeliver = (api: Pitboss, webhook: Webhook): Change => ({
  title: 'Send a period again',
  about: saying(webhook, 'gets its events again, under the same ids. New events do not wait for them.'),
  fields: (
    <>
      <TimeInput label="From" name="from" />
      <TimeInput label="Before" name="to" required={false} hint="Leave it empty for all up to now." />
    </>
  ),
  button: 'Send them',
  wording,
  send: ({ from, to }, idempotencyKey) =>
    api.post('/v1/webhooks/{id}/redeliveries', {
      path: { id: webhook.id },
      body: { from: instantOf(from) ?? '', to: instantOf(to) },
      idempotencyKey,
    }),
  done: 'The period is being sent again.',
});

export const remove = (api: Pitboss, webhook: Webhook): Change => ({
  title: 'Delete the webhook',
  about: saying(webhook, 'gets no more events, not even those that are waiting.'),
  button: 'Delete it',
  grave: true,
  wording,
  send: (_, idempotencyKey) => api.delete('/v1/webhooks/{id}', { path: { id: webhook.id }, idempotencyKey }),
  done: 'The webhook is deleted.',
});
