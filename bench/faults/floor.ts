import type { Chance } from '../support/chance';
import type { Caller } from './caller';
import type { History } from './history';
import type { Site } from './site';
import type { Operator } from './wallet/operator';

const CURRENCY = 'USD';
/** Deposits are small, so that wallets often run dry and withdrawals race with stakes. */
const MOST_DEPOSIT = 40_000;

export interface FloorTable {
  id: string;
  shared: boolean;
  /** The newest version that an admin has been answered. */
  version: number;
}

/** What the players and the staff of a run share. */
export interface Floor {
  adminKey: string;
  history: History;
  site: Site;
  /** With one, every table stakes from its wallet. */
  operator?: Operator;
  tables: FloorTable[];
  playerIds: string[];
  /** Each player's latest open round, for the staff to void. */
  openRounds: Map<string, string>;
  closing: boolean;
}

const SHARED = { seating: 'shared', bettingSeconds: 1, decisionSeconds: 2 };

/** The timers are short, so that deadlines fall during faults. */
const TABLES = [
  { preset: 'standard', decisionSeconds: 3 },
  { preset: 'atlantic-city', decisionSeconds: 3 },
  { preset: 'northern-nevada', decisionSeconds: 3 },
  { preset: 'european', decisionSeconds: 3 },
  { preset: 'european', ...SHARED },
  { preset: 'las-vegas', rules: { maxBetsPerBox: 2 }, ...SHARED },
];

export async function openFloor(
  caller: Caller,
  site: Site,
  history: History,
  players: number,
  operator?: Operator,
): Promise<Floor> {
  const { adminKey } = site;
  const floor: Floor = {
    site,
    operator,
    adminKey,
    history,
    tables: [],
    playerIds: [],
    openRounds: new Map(),
    closing: false,
  };
  const create = async (path: string, body: object, mark?: string) =>
    (await caller.must<{ id: string }>({ method: 'POST', path, secret: adminKey, body, mark })).id;
  await operator?.connect(caller, site);
  const terms = { currency: CURRENCY, minBet: 100, maxBet: 5000, betStep: 100, funding: history.funding };
  for (const settings of TABLES) {
    const name = caller.unique();
    const body = { name, ...terms, ...settings };
    floor.tables.push({
      id: await create('/v1/tables', body, `table ${name}`),
      shared: 'seating' in body,
      version: 1,
    });
  }
  while (floor.playerIds.length < players) {
    const externalId = caller.unique();
    const id = await create('/v1/players', { externalId });
    floor.playerIds.push(id);
    operator?.accounts.set(id, { externalId, deposited: 0 });
  }
  return floor;
}

/** Pays into the wallet that the player stakes from. */
export async function topUp(floor: Floor, caller: Caller, chance: Chance, playerId: string): Promise<void> {
  if (floor.operator) floor.operator.deposit(playerId, chance.between(1, MOST_DEPOSIT));
  else await transfer(floor, caller, chance, playerId, 'deposit');
}

export async function transfer(
  { adminKey, history }: Floor,
  caller: Caller,
  chance: Chance,
  playerId: string,
  type: 'deposit' | 'withdrawal',
): Promise<void> {
  const reference = caller.unique();
  const amount = chance.between(1, MOST_DEPOSIT);
  await caller.send<{ balance: number }>({
    method: 'POST',
    path: `/v1/players/${playerId}/transfers`,
    secret: adminKey,
    body: { type, currency: CURRENCY, amount, reference },
    mark: `transfer ${reference}`,
    told: ({ balance }, span) =>
      history.transfers.set(reference, {
        ...span,
        playerId,
        amount: type === 'deposit' ? amount : -amount,
        balance,
      }),
  });
}
