import type { FunctionComponent } from 'preact';
import { Keys } from './keys/keys';
import { Overview } from './overview/overview';
import { useOffice, type SectionProps } from './parts/context';
import { Players } from './players/players';
import { Floor } from './tables/floor';
import { Wallet } from './wallet/wallet';
import { Webhooks } from './webhooks/webhooks';

interface Section {
  name: string;
  /** What its addresses begin with, as in `#tables` and `#table=tbl_…`. */
  words: string[];
  /** The keys that may read it. */
  roles: string[];
  View: FunctionComponent<SectionProps>;
}

const STAFF = ['admin', 'operator', 'auditor'];

const SECTIONS: [Section, ...Section[]] = [
  { name: 'Overview', words: ['overview'], roles: STAFF, View: Overview },
  { name: 'Tables', words: ['tables', 'table'], roles: STAFF, View: Floor },
  { name: 'Players', words: ['players', 'player'], roles: STAFF, View: Players },
  { name: 'Keys', words: ['keys'], roles: ['admin', 'auditor'], View: Keys },
  { name: 'Wallet', words: ['wallet'], roles: STAFF, View: Wallet },
  { name: 'Webhooks', words: ['webhooks'], roles: ['admin'], View: Webhooks },
];

export function sectionOf(address: URLSearchParams): Section {
  return SECTIONS.find(({ words }) => words.some((word) => address.has(word))) ?? SECTIONS[0];
}

export function SectionLinks({ current }: { current: Section }) {
  const { key, operator, drafts, isAdmin } = useOffice();
  return (
    <div class="sections">
      <nav aria-label="Sections">
        {SECTIONS.filter(({ roles }) => roles.includes(key.role)).map((section) => (
          <a
            key={section.name}
            href={`#${section.words[0]}`}
            aria-current={section === current ? 'page' : undefined}
          >
            {section.name}
            {section.View === Floor && isAdmin && drafts.works.size > 0 && (
              <>
                {' '}
                <span class="tag warned">unsaved</span>
              </>
            )}
          </a>
        ))}
      </nav>
      <p class="muted small">
        <bdi>{operator.name}</bdi> · <bdi>{key.name}</bdi>{' '}
        <span class="tag">{key.role === 'auditor' ? 'auditor: looks only' : key.role}</span>
      </p>
    </div>
  );
}
