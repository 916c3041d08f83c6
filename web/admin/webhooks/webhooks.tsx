import { useState } from 'preact/hooks';
import { allOf } from '../../shared/all-of';
import { Failure, LoadFailure, Time } from '../../shared/page';
import { roughDuration } from '../../shared/times';
import { useOffice, useRead } from '../parts/context';
import { Ask, Facts, Heading } from '../parts/panel';
import { count, Relative, Tag } from '../parts/values';
import { add, edit, pauseOrResume, redeliver, remove, rotate } from './changes';
import { isBehind, type Webhook } from './webhook';

export function Webhooks() {
  const { api } = useOffice();
  const webhooks = useRead(() => allOf(api.list('/v1/webhooks')), []);
  return (
    <>
      <Heading
        title="Webhooks"
        aside={
          <Ask to={add(api)} look="primary">
            Add a webhook
          </Ask>
        }
      >
        Pitboss posts each event to these addresses, at least once.
      </Heading>
      <LoadFailure of={webhooks} />
      {webhooks.value?.length === 0 && <p class="panel muted">There is no webhook yet.</p>}
      {webhooks.value?.map((webhook) => (
        <WebhookPanel key={webhook.id} webhook={webhook} />
      ))}
    </>
  );
}

function WebhookPanel({ webhook }: { webhook: Webhook }) {
  const { api } = useOffice();
  const { id, url, types, status, lagSeconds, lastDeliveredAt, lastError, lastErrorAt, redelivery } = webhook;
  const [test, setTest] = useState<{ running?: boolean; delivered?: boolean; error?: unknown }>({});
  const runTest = () => {
    setTest({ running: true });
    api.post('/v1/webhooks/{id}/test', { path: { id } }).then(
      ({ delivered, error }) =>
        setTest({ delivered, error: error && `The test was not delivered. ${error}` }),
      (error: unknown) => setTest({ error }),
    );
  };
  return (
    <section class="panel stack" aria-label={url}>
      <div>
        <h2>
          <code>{url}</code> <Health webhook={webhook} />
        </h2>
        <p class="muted small">{types.join(', ')}</p>
      </div>
      <Facts
        of={{
          'Behind by': lagSeconds > 0 ? roughDuration(lagSeconds) : 'nothing',
          'Last delivery': lastDeliveredAt ? <Relative at={lastDeliveredAt} /> : 'none yet',
          'Being retried': count(webhook.retrying),
          'Given up': count(webhook.abandoned),
        }}
      />
      {lastErrorAt && (
        <p class={webhook.failingSince ? 'small bad' : 'small muted'}>
          Last error, <Relative at={lastErrorAt} />: {lastError}
        </p>
      )}
      {redelivery && (
        <p class="small">
          The events from <Time at={redelivery.from} /> to <Time at={redelivery.to} /> are being sent again.
        </p>
      )}
      <div class="row compact">
        <button disabled={test.running} onClick={runTest}>
          {test.running ? 'Testing…' : 'Send a test'}
        </button>
        <Ask to={edit(api, webhook)}>Change</Ask>
        <Ask to={pauseOrResume(api, webhook)}>{status === 'paused' ? 'Resume' : 'Pause'}</Ask>
        <Ask to={redeliver(api, webhook)}>Send a period again</Ask>
        <Ask to={rotate(api, webhook)}>Rotate the secret</Ask>
        <Ask to={remove(api, webhook)} look="quiet">
          Delete
        </Ask>
        <span class="good small" role="status">
          {test.delivered && 'The test was delivered.'}
        </span>
      </div>
      <Failure error={test.error} />
    </section>
  );
}

function Health({ webhook }: { webhook: Webhook }) {
  if (webhook.status === 'paused') return <Tag tone="warned">paused</Tag>;
  if (webhook.failingSince) return <Tag tone="bad">failing</Tag>;
  return isBehind(webhook) ? <Tag tone="warned">behind</Tag> : <Tag tone="good">active</Tag>;
}
