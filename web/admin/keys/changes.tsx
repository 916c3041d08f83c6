import type { Item, Pitboss } from 'pitboss/client';
import { Select } from '../../shared/select';
import { instantOf } from '../../shared/times';
import type { Change } from '../parts/confirmation';
import type { OfficeState } from '../parts/context';
import { Input, TimeInput } from '../parts/fields';

export type Key = Item<'/v1/keys'>;

const ROLES: Record<Key['role'], string> = {
  operator: "Operator: a frontend's server",
  auditor: 'Auditor: reads and verifies',
  publishable: 'Publishable: seats guests, from a web page',
  admin: 'Admin: may do everything',
};
const GRACE_SECONDS = { 0: 'Now', 3600: 'In an hour', 86_400: 'In a day', 604_800: 'In a week' };

const wording = {
  labels: { expiresAt: 'Expiry' },
  sentences: { last_admin_key: 'This is the only admin key with no expiry. Make another first.' },
};

export const make = (api: Pitboss): Change => ({
  title: 'Make a key',
  about: 'Give each person and each server its own, so that the log says who did what.',
  fields: (
    <>
      <Input label="Name" name="name" placeholder="Who holds it" />
      <Select label="Role" name="role" options={Object.entries(ROLES)} />
      <TimeInput
        label="Expiry"
        name="expiresAt"
        required={false}
        hint="Leave it empty for none. It cannot be put off later."
      />
    </>
  ),
  button: 'Make it',
  wording,
  send: ({ name = '', role, expiresAt }, idempotencyKey) =>
    api.post('/v1/keys', {
      body: { name, role: role as Key['role'], expiresAt: instantOf(expiresAt) },
      idempotencyKey,
    }),
  done: 'The key is made.',
  secretAdvice: 'Pitboss cannot show it again.',
});

const naming = (office: OfficeState, { id, name }: Key, text: string) => (
  <>
    <b>
      <bdi>{name}</bdi>
    </b>{' '}
    {text} {id === office.key.id && <b class="bad">This is the key that you are signed in with.</b>}
  </>
);

export const retire = (office: OfficeState, key: Key): Change => ({
  title: 'Retire this key',
  about: naming(
    office,
    key,
    'stops working, and that cannot be undone. The players that it has seated play on.',
  ),
  fields: <Select label="It stops" name="graceSeconds" options={Object.entries(GRACE_SECONDS)} />,
  button: 'Retire it',
  wording,
  send: ({ graceSeconds }, idempotencyKey) =>
    office.api.post('/v1/keys/{id}/retirement', {
      path: { id: key.id },
      body: { graceSeconds: Number(graceSeconds) },
      idempotencyKey,
    }),
  done: "The key's retirement is set.",
});

export const revoke = (office: OfficeState, key: Key): Change => ({
  title: 'Revoke this key',
  about: naming(
    office,
    key,
    'stops at once, with every token and link that it has made. Its players lose their seats, even in a hand.',
  ),
  button: 'Revoke it',
  grave: true,
  wording,
  send: (_, idempotencyKey) => office.api.delete('/v1/keys/{id}', { path: { id: key.id }, idempotencyKey }),
  done: 'The key is revoked.',
});
