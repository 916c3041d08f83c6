import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Session } from '../games/games.entities';
import { GamesService } from '../games/games.service';
import { leave } from '../games/play/seats';
import { advisoryLock, type Transaction } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { PlayersService } from '../players/players.service';
import type { Table } from '../tables/tables.entities';

/** A lobby moves a player from table to table, where `POST /v1/sessions` would refuse. */
@Injectable()
export class Seating {
  constructor(
    private readonly games: GamesService,
    private readonly players: PlayersService,
  ) {}

  /** Ends the player's session at any other table. Tells whether they have a bet in an open round at this one. */
  async leaveOtherTable(tx: Transaction, playerId: string, table: Table): Promise<{ hasBet: boolean }> {
    const { operatorId } = table;
    await this.players.lock(tx, operatorId, playerId);
    const session = await tx.manager.findOneBy(Session, { operatorId, playerId, endedAt: IsNull() });
    if (!session) return { hasBet: false };
    const { id: sessionId, tableId } = session;
    const moves = tableId !== table.id;
    // A move locks two games. Two players who swap shared tables would each hold the one that the other waits for.
    if (moves && table.seating === 'shared') await advisoryLock(tx, `changing tables ${operatorId}`);
    const locked = await this.games.lock(tx, session);
    const seat = locked.game.seatOf(sessionId);
    const hasBet = seat !== undefined && locked.game.hasBet(seat);
    if (moves && hasBet) {
      throw new Problem(
        'player_already_seated',
        'This player has a bet in an open round at another table. Seat them there, to play it out.',
        { sessionId, tableId },
      );
    }
    if (moves && seat) await this.games.change(tx, locked, (move) => leave(move, [seat]));
    return { hasBet };
  }
}
