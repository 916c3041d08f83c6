import { Injectable } from '@nestjs/common';
import { ApiKey, Operator } from '../access/access.entities';
import type { KeyCredential } from '../access/credential';
import type { Seating } from '../core/engine/events';
import { KeysService } from '../keys/keys.service';
import { PLAY_MONEY } from '../platform/built-in-currencies';
import { Config } from '../platform/config';
import { Database, type Transaction } from '../platform/database/database';
import { Existing } from '../platform/idempotency/idempotency';
import { newId } from '../platform/ids';
import { Problem } from '../platform/problems/problem';
import { PlayersService } from '../players/players.service';
import type { OpenedSessionDto } from '../sessions/session.dto';
import { SessionsService } from '../sessions/sessions.service';
import type { NewTableDto } from '../tables/table-input.dto';
import { TableVersion } from '../tables/tables.entities';
import { TablesService } from '../tables/tables.service';
import { TransfersService } from '../wallets/transfers.service';
import { balanceOf } from '../wallets/wallet-sql';

const KEY = { role: 'operator', name: 'Demo guests' } as const;
const GUEST_PREFIX = 'demo-guest-';
const MOST_GUESTS = 100;
const BANKROLL = 100_000;

const LIMITS = { currency: PLAY_MONEY, minBet: 500, maxBet: 50_000, betStep: 100 };
const RULES = { doubleAfterSplit: true, surrender: 'late' } as const;
const TABLES: NewTableDto[] = [
  { ...LIMITS, name: 'Shared demo table', seating: 'shared', rules: { ...RULES, maxBetsPerBox: 3 } },
  // Not the usual day to decide: a guest who closes the tab in mid-round should not hold a seat for long.
  { ...LIMITS, name: 'Demo table', seating: 'private', rules: RULES, decisionSeconds: 1800 },
];

const bodyOf = <Body>(answer: Body | Existing<Body>) => (answer instanceof Existing ? answer.body : answer);

/**
 * Stands in for an operator's lobby on the embedded database: whoever comes is seated with play money. It acts
 * as a key of the first operator whose secret nobody has, and revoking that key shuts it for good.
 */
@Injectable()
export class Demo {
  private key: KeyCredential | null = null;

  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly keys: KeysService,
    private readonly tables: TablesService,
    private readonly players: PlayersService,
    private readonly transfers: TransfersService,
    private readonly sessions: SessionsService,
  ) {}

  get isOpen(): boolean {
    return this.key !== null;
  }

  /** Makes the key and the tables, unless an earlier start did. */
  async open(): Promise<void> {
    if (this.config.databaseUrl !== null) return;
    this.key = await this.database.transaction(async (tx) => {
      const oldest = { where: {}, order: { createdAt: 'ASC' } } as const;
      const { id: operatorId } = await tx.manager.findOneOrFail(Operator, oldest);
      const known = await tx.manager.findOne(ApiKey, { ...oldest, where: { operatorId, ...KEY } });
      if (known?.revokedAt) return null;
      const { id: keyId } = known ?? (await this.keys.create(tx, { operatorId, keyId: null }, KEY));
      const key = { role: KEY.role, operatorId, keyId };
      if (!known) for (const table of TABLES) await this.tables.create(tx, key, table);
      return key;
    });
  }

  /** The embedded database runs one transaction at a time, so two who come together are two guests. */
  async seatGuest(seating: Seating): Promise<OpenedSessionDto> {
    const { key } = this;
    if (!key) throw Problem.notFound('page');
    return this.database.transaction(async (tx) => {
      const { revokedAt } = await tx.manager.findOneByOrFail(ApiKey, { id: key.keyId });
      const made = await tx.manager.findBy(TableVersion, { keyId: key.keyId, version: 1 });
      const tableId = made.find(({ settings }) => settings.seating === seating)?.tableId;
      if (revokedAt || !tableId) throw Problem.notFound('page');

      const playerId = await this.idleGuest(tx, key.operatorId);
      const amount =
        BANKROLL -
        Number(await balanceOf(tx, { operatorId: key.operatorId, playerId, currency: PLAY_MONEY }));
      const deposit = { type: 'deposit', currency: PLAY_MONEY, amount, reference: newId('trf') } as const;
      if (amount > 0) await this.transfers.create(tx, key, playerId, deposit);
      return bodyOf(await this.sessions.open(tx, key, { playerId, tableId }));
    });
  }

  /** Guests are used again once their sessions end, which bounds what visitors without a key can create. */
  private async idleGuest(tx: Transaction, operatorId: string): Promise<string> {
    const [idle] = await tx.query<{ number: number }>(
      `SELECT number FROM generate_series(1, $3::integer) AS number WHERE NOT EXISTS (
         SELECT FROM players p LEFT JOIN sessions s ON s.player_id = p.id AND s.ended_at IS NULL
         WHERE p.operator_id = $1 AND p.external_id = $2::text || number AND (s.id IS NOT NULL OR p.status = 'blocked'))
       ORDER BY number LIMIT 1`,
      [operatorId, GUEST_PREFIX, MOST_GUESTS],
    );
    if (!idle)
      throw new Problem('table_full', `All ${MOST_GUESTS} guests are seated. Come back when one has left.`);
    const guest = { externalId: GUEST_PREFIX + idle.number, displayName: `Guest ${idle.number}` };
    return bodyOf(await this.players.create(tx, operatorId, guest)).id;
  }
}
