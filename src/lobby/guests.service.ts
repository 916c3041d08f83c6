import { Injectable } from '@nestjs/common';
import { hashSecret, newSecret, type KeyCredential } from '../access/credential';
import { Enquiry } from '../games/funding/enquiry';
import { frameOriginsOf } from '../operators/frame-origins';
import type { Transaction } from '../platform/database/database';
import { bodyOf } from '../platform/idempotency/idempotency';
import { newId } from '../platform/ids';
import { Problem } from '../platform/problems/problem';
import { Player } from '../players/player.entity';
import { PlayersService } from '../players/players.service';
import type { OpenedSessionDto } from '../sessions/session.dto';
import { SessionsService } from '../sessions/sessions.service';
import { findGuestTable, type GuestTable } from '../tables/play-money';
import { TransfersService } from '../wallets/transfers.service';
import { GUEST_PREFIX, GuestQuota } from './guest-quota';
import type { GuestSessionDto, NewGuestDto } from './guest.dto';
import { Seating } from './seating';

/** Players with play money, whom a browser makes by itself. */
@Injectable()
export class GuestsService {
  constructor(
    private readonly players: PlayersService,
    private readonly transfers: TransfersService,
    private readonly sessions: SessionsService,
    private readonly seating: Seating,
    private readonly quota: GuestQuota,
  ) {}

  async seat(
    tx: Transaction,
    key: KeyCredential,
    input: NewGuestDto,
    address: string,
  ): Promise<GuestSessionDto> {
    const { operatorId } = key;
    const { tableId, guestSecret = newSecret('guest') } = input;
    const table = await findGuestTable(tx, operatorId, tableId);
    if (!table) {
      throw new Problem(
        'not_found',
        'No table with this tableId takes guests. GET /v1/tables lists those that do: their currency has a guestBalance.',
      );
    }
    // A guest is named after the hash of their secret, so that reading the name is not enough to take the seat.
    const hash = hashSecret(guestSecret).toString('hex', 0, 16);
    const externalId = GUEST_PREFIX + hash;
    const known = await tx.manager.findOneBy(Player, { operatorId, externalId });
    const session = known
      ? await this.sitDown(tx, key, known.id, table)
      : await this.quota.within(tx, { ...key, address }, async () => {
          const displayName = input.displayName ?? `Guest ${hash.slice(0, 6).toUpperCase()}`;
          const { id } = bodyOf(await this.players.create(tx, operatorId, { externalId, displayName }));
          return this.sitDown(tx, key, id, table);
        });
    return { ...session, guestSecret, frameOrigins: await frameOriginsOf(tx, operatorId) };
  }

  private async sitDown(
    tx: Transaction,
    key: KeyCredential,
    playerId: string,
    table: GuestTable,
  ): Promise<OpenedSessionDto> {
    const { hasBet } = await this.seating.leaveOtherTable(tx, playerId, table);
    const session = bodyOf(await this.sessions.open(tx, key, { playerId, tableId: table.id }, new Enquiry()));
    const amount = table.guestBalance - Number(session.balance);
    if (hasBet || session.balance >= table.minBet || amount <= 0) return session;
    const deposit = { type: 'deposit', currency: table.currency, amount, reference: newId('trf') } as const;
    const { balance } = bodyOf(await this.transfers.create(tx, key, playerId, deposit));
    return { ...session, balance };
  }
}
