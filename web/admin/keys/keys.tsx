import type { Options } from '../../shared/select';
import { useOffice, type SectionProps } from '../parts/context';
import { chosen, Filter } from '../parts/fields';
import { byId, PagedList } from '../parts/list';
import { Ask, Heading } from '../parts/panel';
import { Relative, Tag } from '../parts/values';
import { make, retire, revoke, type Key } from './changes';

type Shown = Key['status'] | 'all';

const STATUSES: Options = Object.entries({
  active: 'Active',
  retired: 'Retired',
  expired: 'Expired',
  revoked: 'Revoked',
  all: 'All keys',
} satisfies Record<Shown, string>);

export function Keys({ address }: SectionProps) {
  const office = useOffice();
  const { api, isAdmin } = office;
  const status = chosen(address, 'status', STATUSES, 'active') as Shown;
  return (
    <>
      <Heading
        title="Keys"
        aside={
          isAdmin && (
            <Ask to={make(api)} look="primary">
              Make a key
            </Ask>
          )
        }
      >
        Retire a key to replace it: its players play on. Revoke one that has leaked.
      </Heading>
      <PagedList
        title="Who has a key"
        aside={<Filter label="Status" name="status" value={status} options={STATUSES} />}
        filter={status}
        read={(page) => api.get('/v1/keys', { query: { ...page, status } })}
        limit={25}
        keyOf={byId}
        empty={`No key is ${status}.`}
        columns={[
          {
            name: 'Key',
            cell: ({ id, name }) => (
              <>
                <bdi>{name}</bdi> {id === office.key.id && <Tag>yours</Tag>}
                <code class="under">{id}</code>
              </>
            ),
          },
          { name: 'Role', cell: ({ role }) => role },
          { name: 'Made', cell: ({ createdAt }) => <Relative at={createdAt} /> },
          {
            name: 'Last used',
            cell: ({ lastUsedAt }) => (lastUsedAt ? <Relative at={lastUsedAt} /> : 'none noted'),
          },
          { name: 'Status', cell: (key) => <Life of={key} /> },
          isAdmin && {
            name: 'Actions',
            kind: 'actions',
            cell: (key) =>
              key.status !== 'revoked' && (
                <>
                  {key.status === 'active' && <Ask to={retire(office, key)}>Retire</Ask>}
                  <Ask to={revoke(office, key)}>Revoke</Ask>
                </>
              ),
          },
        ]}
      />
    </>
  );
}

function Life({ of: { status, expiresAt, revokedAt, retiredByKeyId } }: { of: Key }) {
  const end = revokedAt ?? expiresAt;
  if (!end) return <Tag tone="good">active</Tag>;
  return (
    <>
      {status === 'active' ? (
        <Tag tone="warned">{retiredByKeyId ? 'retires' : 'expires'}</Tag>
      ) : (
        <Tag tone={revokedAt ? 'bad' : ''}>{status}</Tag>
      )}{' '}
      <Relative at={end} />
    </>
  );
}
