import type { Pitboss } from 'pitboss/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { allOf } from '../shared/all-of';
import { builtInCurrency } from '../shared/currencies';
import { LoadFailure } from '../shared/page';
import { useAddress } from '../shared/use-address';
import { useLoaded } from '../shared/use-loaded';
import { Confirmation, type Change } from './parts/confirmation';
import { OfficeContext, REPORT_MS, type OfficeState } from './parts/context';
import { SectionLinks, sectionOf } from './sections';
import type { Drafts } from './tables/use-drafts';
import { useTables } from './tables/use-tables';
import './parts/parts.css';

const OPERATOR_MS = 5000;
const TOLD_MS = 8000;

/** The frame around every section: what they all need to know, and the one dialog in which changes are made. */
export function Office({ api, drafts }: { api: Pitboss; drafts: Drafts }) {
  const key = useLoaded(() => api.get('/v1/keys/current'), [api]);
  const operator = useLoaded(() => api.get('/v1/operator'), [api], { refreshMs: OPERATOR_MS });
  const declared = useLoaded(() => allOf(api.list('/v1/currencies')), [api], { refreshMs: REPORT_MS });
  const tables = useTables(api);
  const failure = <LoadFailure of={[tables, operator, key, declared].find(({ error }) => error) ?? key} />;

  const address = useAddress();
  const section = sectionOf(address);
  const main = useArrival(section.name, address.get('player'));

  const [change, ask] = useState<Change | null>(null);
  const [revision, setRevision] = useState(0);
  const [told, tell] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => tell(''), TOLD_MS);
    return () => clearTimeout(timer);
  }, [told, revision]);
  const onSent = (done = '') => {
    tell(done);
    setRevision((count) => count + 1);
    operator.reload();
    tables.reload();
  };

  if (!key.value || !operator.value || declared.loading) return <main>{failure}</main>;

  const currencyOf = (code: string) => {
    const decimals =
      declared.value?.find((one) => one.code === code)?.decimals ??
      tables.value?.find(({ currency }) => currency === code)?.currencyDecimals;
    return decimals === undefined ? builtInCurrency(code) : { currency: code, currencyDecimals: decimals };
  };
  const { role } = key.value;
  const office: OfficeState = {
    ...{ api, key: key.value, isAdmin: role === 'admin', operator: operator.value },
    ...{ tables, drafts, currencyOf, ask, revision },
  };
  return (
    <OfficeContext.Provider value={office}>
      <SectionLinks current={section} />
      <main class="stack office" tabIndex={-1} ref={main}>
        {failure}
        {operator.value.play === 'stopped' && (
          <p class="notice">All play is stopped. No table takes a bet, even one that is open.</p>
        )}
        {section.roles.includes(role) ? (
          <section.View address={address} />
        ) : (
          <p class="notice">
            An {role} key may not see {section.name.toLowerCase()}.
          </p>
        )}
      </main>
      <div class="told" aria-live="polite">
        {told && <p class="notice good">{told}</p>}
      </div>
      {change && <Confirmation change={change} onSent={onSent} onClose={() => ask(null)} />}
    </OfficeContext.Provider>
  );
}

/** Does what a browser does on a new page: it takes its title, and the reader starts at its top. */
function useArrival(title: string, subject: string | null) {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${title} · Admin · Pitboss`;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title, subject]);
  return main;
}
