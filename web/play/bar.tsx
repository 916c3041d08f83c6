import type { ComponentChildren } from 'preact';
import { money, shortMoney, signedMoney } from '../shared/money';
import { Masthead } from '../shared/page';
import { stopwatch } from '../shared/times';
import { words } from '../words';
import type { LiveTable } from './live-table';
import { isStandalone } from './lobby';
import { CashierLink, LobbyLink } from './lobby-links';
import type { Slip } from './slip';
import { useNow } from './use-now';
import './bar.css';

const ICONS = {
  lobby: 'M3 11.5L12 3l9 8.5M5.5 9.5V21h4.5v-6h4v6h4.5V9.5',
  cashier: 'M3 7h18v13H3zM3 7l13-4v4M21 11.5h-5v4h5',
  protection: 'M12 2.5l8 3v6c0 5-3.4 8.4-8 10c-4.6-1.6-8-5-8-10v-6zM8.5 12l2.5 2.5l4.5-5',
  help: 'M12 2a10 10 0 1 0 0 20a10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.4v.1',
};

interface Props {
  live: LiveTable;
  terms: Slip['terms'];
}

/** What is always on screen: the table, the session's time and result, the balance, and the ways to all else. */
export function Bar({ live, terms }: Props) {
  const { table } = live;
  const { bar } = words;
  return (
    <Masthead home={isStandalone()}>
      <div class="table-name">
        <h1>{table.name}</h1>
        <span class="muted small">
          {table.playMoney && `${bar.playMoney} · `}
          {bar.bets(shortMoney(terms.minBet, table), shortMoney(terms.maxBet, table))}
        </span>
      </div>
      <dl class="figures">
        <Figure name="time">
          <TimePlayed live={live} />
        </Figure>
        <Figure name="net">{signedMoney(live.story.net, table)}</Figure>
        <Figure name="balance">
          {money(live.balance, table)} <small>{table.currency}</small>
        </Figure>
      </dl>
      <div class="tools">
        {(['help', 'protection'] as const).map((sheet) => (
          <button key={sheet} onClick={() => live.update({ sheet })}>
            <Label icon={sheet} text={words[sheet].title} />
          </button>
        ))}
        <CashierLink live={live}>
          <Label icon="cashier" text={words.wayOn.cashier} />
        </CashierLink>
        <LobbyLink live={live}>
          <Label icon="lobby" text={words.wayOn.lobby} />
        </LobbyLink>
      </div>
    </Masthead>
  );
}

function Figure({ name, children }: { name: 'time' | 'net' | 'balance'; children: ComponentChildren }) {
  return (
    <div class={name}>
      <dt>{words.bar[name]}</dt>
      <dd data-testid={name}>{children}</dd>
    </div>
  );
}

function TimePlayed({ live: { api, session, over } }: { live: LiveTable }) {
  const now = useNow(api, over ? 0 : Infinity);
  return stopwatch((session.endedAt ? Date.parse(session.endedAt) : now) - Date.parse(session.createdAt));
}

/** A narrow screen shows the icon alone. */
function Label({ icon, text }: { icon: keyof typeof ICONS; text: string }) {
  return (
    <>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <title>{text}</title>
        <path d={ICONS[icon]} />
      </svg>
      <span>{text}</span>
    </>
  );
}
