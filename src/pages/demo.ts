import { Injectable } from '@nestjs/common';
import { ApiKey, Operator } from '../access/access.entities';
import { Authenticator } from '../access/authenticator';
import type { KeyCredential } from '../access/credential';
import type { Seating } from '../core/engine/events';
import { statusOf } from '../keys/key-status';
import { KeysService } from '../keys/keys.service';
import { PLAY_MONEY } from '../platform/built-in-currencies';
import { Database, type Transaction } from '../platform/database/database';
import { CurrenciesService } from '../tables/currencies.service';
import type { NewTableDto } from '../tables/table-input.dto';
import { Currency, Table, TableVersion } from '../tables/tables.entities';
import { TablesService } from '../tables/tables.service';

/** Making a `publishable` key would move an older log to format 2. So this is an operator key that lends a publishable secret. */
const KEY = { role: 'operator', name: 'Demo guests' } as const;
const MONEY = { decimals: 2, playMoney: true, guestBalance: 100_000 };
const CURRENCY = 'DEMO';

const GAME = { preset: 'online', minBet: 500, maxBet: 50_000, betStep: 100 } as const;
const SIDE_BETS = (['pairs', 'three_card'] as const).map((kind) => ({ kind, minBet: 100, maxBet: 5000 }));
const TABLES: Omit<NewTableDto, 'currency'>[] = [
  { ...GAME, name: 'Shared demo table', seating: 'shared', rules: { maxBetsPerBox: 3 } },
  // Not the usual day to decide: a guest who closes the tab in mid-round should not hold a seat for long.
  { ...GAME, name: 'Demo table', seating: 'private', decisionSeconds: 1800 },
];

/** What any site would put into a link for guests. */
export interface GuestLink {
  secret: string;
  tableId: string;
}

/** Sets up what guests need, for the first operator of the embedded database. Revoking or retiring its key shuts it for good. */
@Injectable()
export class Demo {
  private readonly links = new Map<Seating, GuestLink>();

  constructor(
    private readonly database: Database,
    private readonly authenticator: Authenticator,
    private readonly keys: KeysService,
    private readonly currencies: CurrenciesService,
    private readonly tables: TablesService,
  ) {}

  get isOpen(): boolean {
    return this.links.size > 0;
  }

  linkTo(seating: Seating): GuestLink | undefined {
    return this.links.get(seating);
  }

  /** Makes the key and the tables, unless an earlier start did. */
  open(): Promise<void> {
    return this.database.transaction(async (tx) => {
      const oldest = { where: {}, order: { createdAt: 'ASC' } } as const;
      const { id: operatorId } = await tx.manager.findOneOrFail(Operator, oldest);
      const findKey = () => tx.manager.findOne(ApiKey, { ...oldest, where: { operatorId, ...KEY } });
      if (!(await findKey())) await this.setUp(tx, operatorId);
      const key = await findKey();
      if (!key || statusOf(key, this.database.clock.date()) !== 'active') return;

      const secret = this.authenticator.lendPublishable(key);
      const made = await tx.manager.findBy(TableVersion, { operatorId, keyId: key.id, version: 1 });
      for (const { tableId, settings } of made) {
        // The first release made its tables in FUN, which has no balance for guests until it is declared.
        await this.declareIfNew(tx, operatorId, settings.currency);
        this.links.set(settings.seating, { secret, tableId });
      }
    });
  }

  private async setUp(tx: Transaction, operatorId: string): Promise<void> {
    const { id: keyId } = await this.keys.create(tx, { operatorId, keyId: null }, KEY);
    const key: KeyCredential = { role: KEY.role, operatorId, keyId };
    // A database that was used without the demo may have the code already.
    const currency = (await this.declareIfNew(tx, operatorId, CURRENCY)) ? CURRENCY : PLAY_MONEY;
    // Side bets move a log to format 2. In a database that is in use already, that is its admin's choice.
    const sideBets = (await tx.manager.existsBy(Table, { operatorId })) ? [] : SIDE_BETS;
    for (const table of TABLES) await this.tables.create(tx, key, { ...table, currency, sideBets });
  }

  /** Leaves alone what an admin has declared. */
  private async declareIfNew(tx: Transaction, operatorId: string, code: string): Promise<boolean> {
    if (await tx.manager.existsBy(Currency, { operatorId, code })) return false;
    await this.currencies.declare(tx, operatorId, { code, ...MONEY }, () => Promise.resolve(false));
    return true;
  }
}
