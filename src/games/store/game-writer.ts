import { Injectable } from '@nestjs/common';
import { partyOf, type TokenCredential } from '../../access/credential';
import { packEvents } from '../../core/formats/packing';
import type { Transaction } from '../../platform/database/database';
import { requireVersion } from '../../platform/database/least-version';
import type { Claim } from '../../platform/idempotency/claim';
import { Keyring } from '../../platform/keyring/keyring';
import { Recorder } from '../../records/recorder';
import { lockWallets } from '../../wallets/wallet-sql';
import { Session } from '../games.entities';
import type { Move } from '../play/move';
import { answerPositionOf } from './answer-position';
import { commitMoves, type CommitResult } from './commit';
import type { Commit } from './commit-rows';
import { GameQueue } from './game-queue';

/** The player who asked for a move, and the request's idempotency key. */
export interface Asker {
  token: TokenCredential;
  claim: Claim | null;
}

/** Signs and stores moves. Each is committed whole, or turned down with its reason. */
@Injectable()
export class GameWriter {
  constructor(
    private readonly queue: GameQueue,
    private readonly recorder: Recorder,
    private readonly keyring: Keyring,
  ) {}

  /** For a move that was decided on a copy of its game: it is committed only if that copy is still true. */
  commitOptimistic(move: Move, asker: Asker): Promise<CommitResult> {
    return this.queue.commit(partyOf(asker.token), this.prepare(move, asker, true));
  }

  /** For a move of a game that `tx` has locked. */
  async commitLocked(tx: Transaction, move: Move, asker: Asker | null): Promise<CommitResult> {
    const { game, movements, leavers, version: lastVersion, atMs } = move;
    const { operatorId, currency, funding } = game.table;
    const commit = this.prepare(move, asker, false);
    await requireVersion(tx, operatorId, commit.leastVersion);
    if (funding === 'pitboss' && movements.length > 0) {
      // The commit skips a locked wallet, so they are waited for here.
      await lockWallets(
        tx,
        operatorId,
        currency,
        movements.map(({ sessionId }) => game.bettorSeat(sessionId).playerId),
      );
    }
    const [result] = (await commitMoves(tx, [commit], null)) as [CommitResult];
    if (result.conflict) return result;
    for (const { sessionId: id, staked, returned, lastDealMs } of leavers) {
      await tx.manager.update(
        Session,
        { operatorId, id },
        {
          endedAt: new Date(atMs),
          lastVersion,
          staked,
          returned,
          lastDealAt: lastDealMs ? new Date(lastDealMs) : null,
        },
      );
    }
    return result;
  }

  private prepare(move: Move, asker: Asker | null, optimistic: boolean): Commit {
    const { game, round, events, at } = move;
    const records = move.records.map((content) => this.recorder.sign(game.table.operatorId, at, content));
    return {
      move,
      events: round ? packEvents(events, round.engineVersion) : [],
      records,
      signingKeyId: this.keyring.signingKeyId,
      leastVersion: Math.max(round?.engineVersion ?? 1, ...records.map((record) => record.formatVersion)),
      token: asker?.token ?? null,
      claim: asker?.claim ?? null,
      answer: asker?.claim && !move.asks ? JSON.stringify(answerPositionOf(move)) : null,
      optimistic,
    };
  }
}
