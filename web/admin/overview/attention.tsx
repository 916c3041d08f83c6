import { LoadFailure } from '../../shared/page';
import { useOffice, useRead } from '../parts/context';
import { Panel } from '../parts/panel';
import { Tag } from '../parts/values';
import { CHECKS, type Check } from './checks';

export function Attention() {
  const { key } = useOffice();
  return (
    <Panel title="Needs attention">
      <ul class="checks">
        {CHECKS.map((check) =>
          check.roles.includes(key.role) ? (
            <Findings key={check.name} check={check} />
          ) : (
            <li key={check.name}>
              <p class="row apart muted">
                {check.name} <Tag>not for this key</Tag>
              </p>
            </li>
          ),
        )}
      </ul>
    </Panel>
  );
}

/** Each check is read by itself, so that one that fails hides no other, and is never shown as fine. */
function Findings({ check }: { check: Check }) {
  const { api } = useOffice();
  const loaded = useRead(() => check.find(api), [], check.refreshMs);
  const { value: findings = [], error, loading } = loaded;
  return (
    <li aria-label={check.name}>
      <p class="row apart">
        {check.name}{' '}
        {findings.length > 0 ? (
          <Tag tone="warned">needs a look</Tag>
        ) : error || loading ? (
          <Tag>{error ? 'unknown' : 'checking…'}</Tag>
        ) : (
          <Tag tone="good">{check.fine}</Tag>
        )}
      </p>
      <LoadFailure of={loaded} />
      {findings.length > 0 && (
        <ul>
          {findings.map(({ href, subject, trouble }, index) => (
            <li key={index}>
              <a href={href}>
                <bdi>{subject}</bdi>
              </a>{' '}
              {trouble}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
