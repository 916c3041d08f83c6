import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import type { KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { Idempotency } from '../platform/idempotency/idempotency';
import { viewPlayer, type PlayerDto } from '../players/player.dto';
import { erasedFieldsOf, Player } from '../players/player.entity';
import { keepReason } from '../players/player-history';
import { PlayersService } from '../players/players.service';
import { Recorder } from '../records/recorder';
import type { ErasureRequestDto } from './erasure.dto';
import { checkInactive } from './inactive';
import { LastingProtection } from './lasting-protection';
import { StoredAnswers } from './stored-answers';

/** What else may hold the external id. A wallet token is the operator's own text, and often does. */
const COPIES = [
  'UPDATE sessions SET sealed_wallet_token = NULL WHERE operator_id = $1 AND player_id = $2 AND sealed_wallet_token IS NOT NULL',
  `UPDATE wallet_transactions SET sealed_wallet_token = NULL, last_error = NULL
   WHERE operator_id = $1 AND player_id = $2 AND (sealed_wallet_token IS NOT NULL OR last_error IS NOT NULL)`,
];

@Injectable()
export class ErasureService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly idempotency: Idempotency,
    private readonly recorder: Recorder,
    private readonly players: PlayersService,
    private readonly protection: LastingProtection,
    private readonly answers: StoredAnswers,
  ) {}

  /** A day's stored answers may be too many for one transaction. So they come second, and every repeat does them again. */
  async erase(call: Call<KeyCredential>, id: string, request: ErasureRequestDto): Promise<PlayerDto> {
    const player = await this.database.turns.run(call, () =>
      this.idempotency.once(call, request, async (tx) =>
        viewPlayer(await this.erasePlayer(tx, call.credential, id, request), this.clock.now()),
      ),
    );
    await this.answers.forget(call, id);
    return player;
  }

  private async erasePlayer(
    tx: Transaction,
    key: KeyCredential,
    id: string,
    { reason }: ErasureRequestDto,
  ): Promise<Player> {
    const { operatorId, keyId } = key;
    const player = await this.players.lockWithExternalId(tx, key, id);
    if (player.erasedAt) return player;
    await checkInactive(tx, player);
    const erasedAt = this.clock.date();
    await this.recorder.write(tx, operatorId, erasedAt, { type: 'player_erased', playerId: id, keyId });
    await keepReason(tx, operatorId, id, reason);
    await this.protection.keep(tx, player, keyId);
    const changes = { ...erasedFieldsOf(id), erasedAt };
    await tx.manager.update(Player, { operatorId, id }, changes);
    for (const statement of COPIES) await tx.query(statement, [operatorId, id]);
    return { ...player, ...changes };
  }
}
