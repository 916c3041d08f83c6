import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ApiKey, Operator } from '../access/access.entities';
import { hashSecret, type KeyCredential } from '../access/credential';
import type { Seating } from '../core/engine/events';
import { Enquiry } from '../games/funding/enquiry';
import { Session } from '../games/games.entities';
import { KeysService } from '../keys/keys.service';
import { PLAY_MONEY } from '../platform/built-in-currencies';
import { Clock } from '../platform/clock/clock';
import { advisoryLock, Database, type Transaction } from '../platform/database/database';
import { Existing } from '../platform/idempotency/idempotency';
import { newId } from '../platform/ids';
import { Problem } from '../platform/problems/problem';
import { Player } from '../players/player.entity';
import { PlayersService } from '../players/players.service';
import type { OpenedSessionDto } from '../sessions/session.dto';
import { SessionsService } from '../sessions/sessions.service';
import type { NewTableDto } from '../tables/table-input.dto';
import { TableVersion, type Table } from '../tables/tables.entities';
import { TablesService } from '../tables/tables.service';
import { TransfersService } from '../wallets/transfers.service';
import { balanceOf } from '../wallets/wallet-sql';

const KEY = { role: 'operator', name: 'Demo guests' } as const;
const GUEST_PREFIX = 'demo-guest-';
// These two bound what visitors without a key can create.
const MOST_SEATED = 100;
const MOST_NEW_GUESTS_A_DAY = 1000;
const DAY_MS = 86_400_000;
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
    private readonly clock: Clock,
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

  /**
   * Seats the guest whose secret this is, who is made if need be. A guest with a bet in an open round goes back to
   * that round, whichever table was asked for.
   */
  async seatGuest(seating: Seating, guestSecret: string): Promise<OpenedSessionDto> {
    const { key } = this;
    if (!key) throw Problem.notFound('demo');
    const { operatorId } = key;
    return this.database.transaction(async (tx) => {
      await advisoryLock(tx, `demo ${operatorId}`);
      const table = await this.tableFor(tx, key, seating);
      const playerId = await this.guest(tx, operatorId, guestSecret);
      const seated = await this.sessions.endUnlessAt(tx, operatorId, playerId, table.id);
      if (!seated) await this.checkRoom(tx, key);
      const balance = Number(await balanceOf(tx, { operatorId, playerId, currency: PLAY_MONEY }));
      const amount = Math.max(BANKROLL, table.minBet) - balance;
      const deposit = { type: 'deposit', currency: PLAY_MONEY, amount, reference: newId('trf') } as const;
      if (balance < table.minBet && !seated?.hasBet) await this.transfers.create(tx, key, playerId, deposit);
      return bodyOf(
        await this.sessions.open(tx, key, { playerId, tableId: seated?.tableId ?? table.id }, new Enquiry()),
      );
    });
  }

  private async tableFor(tx: Transaction, key: KeyCredential, seating: Seating): Promise<Table> {
    const { operatorId, keyId } = key;
    const { revokedAt } = await tx.manager.findOneByOrFail(ApiKey, { operatorId, id: keyId });
    const made = await tx.manager.findBy(TableVersion, { operatorId, keyId, version: 1 });
    const tableId = made.find(({ settings }) => settings.seating === seating)?.tableId;
    if (revokedAt || !tableId) throw Problem.notFound('demo');
    return this.tables.find(tx, key, tableId);
  }

  /** A guest is named after the hash of their secret, so staff who read the name cannot take the seat. */
  private async guest(tx: Transaction, operatorId: string, secret: string): Promise<string> {
    const externalId = GUEST_PREFIX + hashSecret(secret).toString('hex', 0, 16);
    const known = await tx.manager.findOneBy(Player, { operatorId, externalId });
    if (known) return known.id;
    const [guests] = await tx.query<{ ever: number; today: number }>(
      `SELECT count(*) AS ever, count(*) FILTER (WHERE created_at > $3) AS today
       FROM players WHERE operator_id = $1 AND starts_with(external_id, $2)`,
      [operatorId, GUEST_PREFIX, new Date(this.clock.now() - DAY_MS)],
    );
    const { ever = 0, today = 0 } = guests ?? {};
    if (today >= MOST_NEW_GUESTS_A_DAY)
      throw new Problem(
        'table_full',
        `The demo takes ${MOST_NEW_GUESTS_A_DAY} new guests a day. Come back later.`,
      );
    return bodyOf(await this.players.create(tx, operatorId, { externalId, displayName: `Guest ${ever + 1}` }))
      .id;
  }

  private async checkRoom(tx: Transaction, { operatorId, keyId }: KeyCredential): Promise<void> {
    if ((await tx.manager.countBy(Session, { operatorId, keyId, endedAt: IsNull() })) >= MOST_SEATED)
      throw new Problem('table_full', `${MOST_SEATED} guests are seated. Come back when one has left.`);
  }
}
