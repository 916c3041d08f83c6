import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In, MoreThan } from 'typeorm';
import { Clock } from '../platform/clock/clock';
import type { Transaction } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';
import { Player } from '../players/player.entity';
import { PlayersService } from '../players/players.service';
import { CarriedUsage, countsAlike } from '../protection/carried-usage';
import { ExclusionsService } from '../protection/exclusions.service';
import { limitsOf, slotOf } from '../protection/limits';
import { LimitsService } from '../protection/limits.service';
import { Exclusion } from '../protection/protection.entities';
import { standingsOf, type Standing } from '../protection/standings';
import { Recorder } from '../records/recorder';
import { ErasedId } from './erased-id.entity';

/**
 * Carries a block, an exclusion and limits from an erased player to the next one with their external id. Each is
 * stored and signed anew, so the new player is checked like any other, and no record names both.
 */
@Injectable()
export class LastingProtection implements OnModuleInit {
  constructor(
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    private readonly recorder: Recorder,
    private readonly players: PlayersService,
    private readonly limits: LimitsService,
    private readonly exclusions: ExclusionsService,
  ) {}

  onModuleInit(): void {
    this.players.afterCreate((tx, player) => this.carryOver(tx, player));
  }

  /** For a player who is about to be erased. Of one who has no protection, not even a hash is kept. */
  async keep(tx: Transaction, player: Player, keyId: string): Promise<void> {
    const { operatorId, id: playerId, status, excludedUntil } = player;
    const barred = status === 'blocked' || (excludedUntil !== null && excludedUntil > this.clock.date());
    if (barred || (await limitsOf(tx, operatorId, playerId)).length > 0)
      await tx.manager.insert(ErasedId, { operatorId, hash: this.hashOf(player), playerId, keyId });
  }

  private hashOf({ operatorId, externalId }: Player): Buffer {
    return this.keyring.keyedHash(`${operatorId} ${externalId.trim()}`);
  }

  /** There may be several, since the first release could store one id in several spellings. The strictest holds. */
  private async carryOver(tx: Transaction, player: Player): Promise<Player> {
    const { operatorId } = player;
    const erased = await tx.query<Pick<ErasedId, 'playerId' | 'keyId'>>(
      'DELETE FROM erased_ids WHERE operator_id = $1 AND hash = $2 RETURNING player_id AS "playerId", key_id AS "keyId"',
      [operatorId, this.hashOf(player)],
    );
    if (!erased[0]) return player;
    const formerIds = erased.map(({ playerId }) => playerId);
    await this.carryBlock(tx, player, formerIds, erased[0].keyId);
    await this.carryExclusion(tx, player, formerIds);
    await this.carryLimits(tx, player, formerIds);
    return tx.manager.findOneByOrFail(Player, { operatorId, id: player.id });
  }

  private async carryBlock(
    tx: Transaction,
    player: Player,
    formerIds: string[],
    keyId: string,
  ): Promise<void> {
    const { operatorId, id: playerId, createdAt } = player;
    const status = 'blocked';
    if (!(await tx.manager.existsBy(Player, { operatorId, id: In(formerIds), status }))) return;
    await tx.manager.update(Player, { operatorId, id: playerId }, { status });
    await this.recorder.write(tx, operatorId, createdAt, { type: 'player_changed', playerId, status, keyId });
  }

  private async carryExclusion(tx: Transaction, player: Player, formerIds: string[]): Promise<void> {
    const { operatorId, id: playerId, createdAt } = player;
    const longest = await tx.manager.findOne(Exclusion, {
      where: { operatorId, playerId: In(formerIds), until: MoreThan(createdAt) },
      order: { until: 'DESC' },
    });
    if (!longest) return;
    const { until, setBy, keyId } = longest;
    await this.exclusions.add(tx, { operatorId, playerId, until, reason: null, setBy, keyId, createdAt });
  }

  /** A loosening that waits is dropped, and must be asked for again. */
  private async carryLimits(tx: Transaction, player: Player, formerIds: string[]): Promise<void> {
    const { operatorId, id: playerId, createdAt } = player;
    const standings: Standing[] = [];
    for (const id of formerIds)
      standings.push(...(await standingsOf(tx, await limitsOf(tx, operatorId, id), createdAt.getTime())));

    standings.sort((a, b) => a.limit.amount - b.limit.amount);
    for (const { limit } of firstOfEach(standings, (a, b) => slotOf(a.limit) === slotOf(b.limit))) {
      const { kind, period, currency, amount, setBy, status, keyId } = limit;
      const change = { kind, period, currency, amount, setBy, status, keyId };
      await this.limits.add(tx, { ...change, operatorId, playerId, effectiveAt: createdAt, createdAt });
    }

    // A player who was ahead carries nothing: reconciliation would find no winnings to explain the extra room.
    const spent = standings.filter(({ used }) => used > 0).sort((a, b) => Number(b.used) - Number(a.used));
    for (const { limit, used, resetsAtMs } of firstOfEach(spent, (a, b) => countsAlike(a.limit, b.limit))) {
      const { kind, period, currency } = limit;
      const until = new Date(resetsAtMs);
      await tx.manager.insert(CarriedUsage, { operatorId, playerId, currency, kind, period, used, until });
    }
  }
}

function firstOfEach<Item>(items: Item[], alike: (a: Item, b: Item) => boolean): Item[] {
  return items.filter((item) => items.find((other) => alike(item, other)) === item);
}
