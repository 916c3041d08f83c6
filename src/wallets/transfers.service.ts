import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { Existing } from '../platform/idempotency/idempotency';
import { Identifiers } from '../platform/identifiers';
import { newId } from '../platform/ids';
import { given, mapPage, newestFirst, type Page } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { barOf } from '../players/player-problems';
import { PlayersService } from '../players/players.service';
import { checkDepositLimits } from '../protection/standings';
import { Recorder } from '../records/recorder';
import { CurrenciesService } from '../tables/currencies.service';
import { postOutsidePlay } from './outside-play';
import { viewTransfer, type NewTransferDto, type TransferDto, type TransferQuery } from './transfer.dto';
import { Transfer } from './wallets.entities';

const REFERENCES = new Identifiers('transfer', 'transfers', 'reference');

@Injectable()
export class TransfersService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly players: PlayersService,
    private readonly currencies: CurrenciesService,
  ) {}

  async create(
    tx: Transaction,
    { operatorId, keyId }: KeyCredential,
    playerId: string,
    input: NewTransferDto,
  ): Promise<TransferDto | Existing<TransferDto>> {
    const { type, currency, amount, reference } = input;
    await REFERENCES.lock(tx, operatorId, reference);
    const player = await this.players.lock(tx, operatorId, playerId);
    const currencyDecimals = await this.currencies.decimalsOf(tx, operatorId, currency);
    const { ids } = await REFERENCES.find(tx, operatorId, reference);
    if (ids.length > 0)
      return repeated(
        await tx.manager.find(Transfer, { where: { operatorId, id: In(ids) }, order: { createdAt: 'ASC' } }),
        playerId,
        input,
      );
    const bar = type === 'deposit' && barOf(player, this.clock.now());
    if (bar) throw bar;

    const transferId = newId('trf');
    const wallet = { operatorId, playerId, currency };
    const entry = { type, amount: type === 'deposit' ? amount : -amount, transferId };
    const { at, ...place } = await postOutsidePlay(tx, this.clock, { ...wallet, currencyDecimals }, entry);
    if (type === 'deposit') await checkDepositLimits(tx, wallet, amount, at.getTime());
    const transfer: Transfer = {
      id: transferId,
      operatorId,
      playerId,
      keyId,
      type,
      currency,
      amount,
      reference,
      balance: place.balanceAfter,
      createdAt: at,
    };
    await tx.manager.insert(Transfer, transfer);
    await this.recorder.write(tx, operatorId, at, {
      type: 'transfer',
      transferId,
      playerId,
      keyId,
      kind: type,
      currency,
      amount,
      ...place,
    });
    return viewTransfer(transfer);
  }

  list(operatorId: string, query: TransferQuery, withPlus: string | null): Promise<Page<TransferDto>> {
    const { playerId, keyId, from = '-infinity', to = 'infinity' } = query;
    return this.database.read(async (connection) => {
      const named = query.reference
        ? await REFERENCES.search(connection, operatorId, query.reference, withPlus)
        : undefined;
      const rows = connection.manager
        .createQueryBuilder(Transfer, 'transfer')
        .where(given({ operatorId, id: named && In(named.ids), playerId, keyId }))
        .andWhere('transfer.createdAt >= :from AND transfer.createdAt < :to', { from, to });
      return { ...mapPage(await newestFirst(rows, query), viewTransfer), warnings: named?.warnings };
    });
  }
}

function repeated(
  earlier: Transfer[],
  playerId: string,
  { type, currency, amount }: NewTransferDto,
): Existing<TransferDto> {
  const same = earlier.find(
    (each) =>
      each.playerId === playerId &&
      each.type === type &&
      each.currency === currency &&
      each.amount === amount,
  );
  if (same) return new Existing(viewTransfer(same));
  throw new Problem(
    'already_exists',
    `Another transfer, ${earlier[0]?.id}, has this reference. Give each transfer its own.`,
  );
}
