import { Injectable } from '@nestjs/common';
import type { KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { Existing } from '../platform/idempotency/idempotency';
import { newId } from '../platform/ids';
import type { Page } from '../platform/paging';
import { barOf } from '../players/player-problems';
import { PlayersService } from '../players/players.service';
import { checkDepositLimits } from '../protection/standings';
import { Recorder } from '../records/recorder';
import { CurrenciesService } from '../tables/currencies.service';
import { postOutsidePlay } from './outside-play';
import { References } from './references';
import { viewTransfer, type NewTransferDto, type TransferDto, type TransferQuery } from './transfer.dto';
import { Transfer } from './wallets.entities';

const REFERENCES = new References('transfer', Transfer);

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
    { type, currency, amount, reference }: NewTransferDto,
  ): Promise<TransferDto | Existing<TransferDto>> {
    const terms = { playerId, type, currency, amount };
    await REFERENCES.lock(tx, operatorId, reference);
    const player = await this.players.lock(tx, operatorId, playerId);
    const currencyDecimals = await this.currencies.decimalsOf(tx, operatorId, currency);
    const earlier = await REFERENCES.repeated(tx, operatorId, reference, terms);
    if (earlier) return new Existing(viewTransfer(earlier));
    const bar = type === 'deposit' && barOf(player, this.clock.now());
    if (bar) throw bar;

    const transferId = newId('trf');
    const wallet = { operatorId, playerId, currency };
    const entry = { type, amount: type === 'deposit' ? amount : -amount, transferId };
    const { at, ...place } = await postOutsidePlay(tx, this.clock, { ...wallet, currencyDecimals }, entry);
    if (type === 'deposit') await checkDepositLimits(tx, wallet, amount, at.getTime());
    const transfer: Transfer = {
      ...terms,
      operatorId,
      id: transferId,
      keyId,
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
    return this.database.read((connection) =>
      REFERENCES.page(connection, operatorId, query, withPlus, viewTransfer),
    );
  }
}
