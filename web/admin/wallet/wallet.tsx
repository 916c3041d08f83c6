import { isProblem, type Output, type Pitboss } from 'pitboss/client';
import type { Options } from '../../shared/select';
import type { Change } from '../parts/confirmation';
import { useOffice, useRead, type SectionProps } from '../parts/context';
import { chosen, Filter, Input } from '../parts/fields';
import { Ask, Facts, Heading, Panel } from '../parts/panel';
import { count } from '../parts/values';
import { WalletCalls, type CallStatus } from './calls';

type Settings = Output<'get', '/v1/operator/wallet'>;

const STATUSES: Options = Object.entries({
  '': 'All calls',
  pending: 'Pending',
  held: 'Held',
  confirmed: 'Confirmed',
  refused: 'Refused',
  rolled_back: 'Rolled back',
  closed: 'Closed',
} satisfies Record<CallStatus | '', string>);

const LABELS = { url: 'Address', timeoutMs: 'Time limit (ms)' };

export function Wallet({ address }: SectionProps) {
  const { api, isAdmin } = useOffice();
  const loaded = useRead(() => readSettings(api), []);
  const settings = loaded.value;
  const status = chosen(address, 'status', STATUSES, '');
  return (
    <>
      <Heading title="Wallet">Your own wallet, from which a table can take its stakes.</Heading>
      <Panel
        title="Connection"
        of={loaded}
        aside={
          isAdmin &&
          settings !== undefined && (
            <>
              <Ask to={connect(api, settings)}>{settings ? 'Change' : 'Connect a wallet'}</Ask>
              {settings && <Ask to={rotate(api, settings)}>Rotate the secret</Ask>}
            </>
          )
        }
      >
        {settings === null && (
          <p class="muted">No wallet is connected. Every table stakes from Pitboss's wallets.</p>
        )}
        {settings && (
          <Facts
            of={{ Address: <code>{settings.url}</code>, 'Time limit': `${count(settings.timeoutMs)} ms` }}
          />
        )}
      </Panel>
      <WalletCalls
        status={(status || undefined) as CallStatus | undefined}
        aside={<Filter label="Status" name="status" value={status} options={STATUSES} />}
      />
    </>
  );
}

function readSettings(api: Pitboss): Promise<Settings | null> {
  return api.get('/v1/operator/wallet').catch((error: unknown) => {
    if (isProblem(error, 'not_found')) return null;
    throw error;
  });
}

function connect(api: Pitboss, settings: Settings | null): Change {
  return {
    title: settings ? 'Change the wallet' : 'Connect a wallet',
    about: (
      <>
        It holds at once, also for calls that are waiting. Try the address first with{' '}
        <code>pitboss wallet check</code>.
      </>
    ),
    fields: (
      <>
        <Input label={LABELS.url} name="url" type="url" defaultValue={settings?.url} placeholder="https://" />
        <Input
          label={LABELS.timeoutMs}
          name="timeoutMs"
          type="number"
          defaultValue={String(settings?.timeoutMs ?? 3000)}
        />
      </>
    ),
    button: 'Save',
    wording: { labels: LABELS },
    send: ({ url = '', timeoutMs }, idempotencyKey) =>
      api.put('/v1/operator/wallet', { body: { url, timeoutMs: Number(timeoutMs) }, idempotencyKey }),
    done: 'The wallet is saved.',
    secretAdvice: 'Your wallet checks the signature of each call with it.',
  };
}

function rotate(api: Pitboss, shown: Settings): Change {
  let settings: Settings | undefined;
  return {
    title: "Rotate the wallet's secret",
    about: 'Pitboss makes a new secret. The old one signs too, for a day.',
    button: 'Rotate',
    send: async (_, idempotencyKey) => {
      // The request must name the address too. It is read now, so that a colleague's change is not undone.
      const { url, timeoutMs } = (settings ??= (await readSettings(api)) ?? shown);
      return api.put('/v1/operator/wallet', { body: { url, timeoutMs, rotateSecret: true }, idempotencyKey });
    },
    done: 'The secret is rotated.',
    secretAdvice: 'Give it to your wallet within a day.',
  };
}
