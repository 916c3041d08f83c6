import { Injectable } from '@nestjs/common';
import type { Credential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { newId } from '../platform/ids';
import { pageOfAll, type Page, type PageQuery } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { PlayersService } from '../players/players.service';
import { Recorder } from '../records/recorder';
import { CurrenciesService } from '../tables/currencies.service';
import {
  viewLimitChange,
  viewStanding,
  type LimitChangeDto,
  type LimitDto,
  type NewLimitDto,
} from './limit.dto';
import { limitsOf, slotOf } from './limits';
import { LimitChange } from './protection.entities';
import { setterOf } from './setter';
import { standingsOf } from './standings';

const LOOSENING_WAITS_MS = 24 * 3600_000;

export type NewLimitChange = Omit<LimitChange, 'id' | 'number'>;

@Injectable()
export class LimitsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly players: PlayersService,
    private readonly currencies: CurrenciesService,
  ) {}

  async set(
    tx: Transaction,
    credential: Credential,
    playerId: string,
    input: NewLimitDto,
  ): Promise<LimitChangeDto> {
    const { operatorId, keyId } = credential;
    const { kind, period, currency } = input;
    const amount = amountOf(input);
    await this.players.lockForChange(tx, credential, playerId);
    await this.currencies.decimalsOf(tx, operatorId, currency);
    const slot = { kind, period, currency, setBy: setterOf(credential) };
    const limit = (await limitsOf(tx, operatorId, playerId)).find((each) => slotOf(each) === slotOf(slot));
    if (limit?.amount === amount && !limit.waiting) return viewLimitChange(limit);
    const now = this.clock.date();

    const loosens = slot.setBy === 'player' && limit && (amount ?? Infinity) > limit.amount;
    const asked = limit?.waiting?.amount === amount ? limit.waiting : null;
    // Asking again too early neither confirms it nor starts the wait again.
    if (asked && asked.effectiveAt > now) return viewLimitChange(asked);
    const waits = loosens && !asked;
    const change = await this.add(tx, {
      ...slot,
      operatorId,
      playerId,
      amount,
      keyId,
      status: waits ? 'waiting' : 'in_force',
      effectiveAt: waits ? new Date(now.getTime() + LOOSENING_WAITS_MS) : now,
      createdAt: now,
    });
    return viewLimitChange(change);
  }

  /** Stores and signs a change as it is. The caller has locked the player for a change, or has just made them. */
  async add(tx: Transaction, fields: NewLimitChange): Promise<LimitChange> {
    const { operatorId, playerId, kind, period, currency, amount, setBy, status, keyId } = fields;
    const last = await tx.manager.maximum(LimitChange, 'number', { operatorId, playerId });
    const change: LimitChange = { ...fields, id: newId('lim'), number: (last ?? 0) + 1 };
    await tx.manager.insert(LimitChange, change);
    await this.recorder.write(tx, operatorId, change.createdAt, {
      type: 'limit_changed',
      limitId: change.id,
      playerId,
      kind,
      period,
      currency,
      amount,
      setBy,
      status,
      effectiveAt: change.effectiveAt.toISOString(),
      keyId,
    });
    return change;
  }

  list(credential: Credential, playerId: string, query: PageQuery): Promise<Page<LimitDto>> {
    return this.database.read(async (connection) => {
      await this.players.find(connection, credential, playerId);
      const { data, nextCursor } = pageOfAll(
        await limitsOf(connection, credential.operatorId, playerId),
        query,
      );
      const standings = await standingsOf(connection, data, this.clock.now());
      return { data: standings.map(viewStanding), nextCursor };
    });
  }
}

function amountOf({ amount, lift }: NewLimitDto): number | null {
  if (lift && amount !== undefined)
    throw Problem.invalid('/lift', 'lift removes the limit. Send it without amount.');
  if (!lift && amount === undefined)
    throw Problem.invalid('/amount', 'amount is required, unless lift is true, which removes the limit.');
  return amount ?? null;
}
