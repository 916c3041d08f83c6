import { Injectable } from '@nestjs/common';
import type { KeyCredential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Sql, type Transaction } from '../platform/database/database';
import { Existing } from '../platform/idempotency/idempotency';
import { newId } from '../platform/ids';
import type { Page } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import type { RequestWarning } from '../platform/warnings';
import { playerErased } from '../players/player-problems';
import { PlayersService } from '../players/players.service';
import { Recorder } from '../records/recorder';
import { CurrenciesService } from '../tables/currencies.service';
import type { Table } from '../tables/tables.entities';
import {
  viewAdjustment,
  type AdjustmentDto,
  type AdjustmentQuery,
  type NewAdjustmentDto,
} from './adjustment.dto';
import { postOutsidePlay } from './outside-play';
import type { WalletKey } from './postings';
import { References } from './references';
import { hasOperatorBalance } from './wallet-sql';
import { Adjustment } from './wallets.entities';

const REFERENCES = new References('adjustment', Adjustment);

const WALLET_NOT_CALLED: RequestWarning = {
  code: 'wallet_not_called',
  detail:
    "This changed the player's Pitboss wallet. They also play this currency from the operator's own wallet, which was not called.",
};

/** Each row is found by its id alone, so that no plan scans all of the operator's. */
const TABLE_OF_ROUND = `
  SELECT currency, funding FROM tables WHERE id = (SELECT table_id FROM rounds WHERE id = $3)
    AND (SELECT bool_or(operator_id = $1 AND player_id = $2) FROM bets WHERE round_id = $3)`;

/** An admin's corrections of balances. No block, exclusion or limit stands in their way. */
@Injectable()
export class AdjustmentsService {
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
    { currency, amount, reference, reason, roundId: wantedRound }: NewAdjustmentDto,
  ): Promise<AdjustmentDto | Existing<AdjustmentDto>> {
    const roundId = wantedRound ?? null;
    // The reason is not compared: a repeat that is typed anew must not look like another adjustment.
    const terms = { playerId, currency, amount, roundId };
    const wallet = { operatorId, playerId, currency };
    await REFERENCES.lock(tx, operatorId, reference);
    const player = await this.players.lock(tx, operatorId, playerId);
    const currencyDecimals = await this.currencies.decimalsOf(tx, operatorId, currency);
    const earlier = await REFERENCES.repeated(tx, operatorId, reference, terms);
    if (earlier) return new Existing(viewAdjustment(earlier));
    if (player.erasedAt) throw playerErased();
    if (roundId) await checkRound(tx, wallet, roundId);

    const adjustmentId = newId('adj');
    const entry = { type: 'adjustment', amount, adjustmentId } as const;
    const { at, ...place } = await postOutsidePlay(tx, this.clock, { ...wallet, currencyDecimals }, entry);
    const adjustment: Adjustment = {
      ...terms,
      operatorId,
      id: adjustmentId,
      keyId,
      reference,
      reason,
      balance: place.balanceAfter,
      createdAt: at,
    };
    await tx.manager.insert(Adjustment, adjustment);
    await this.recorder.write(tx, operatorId, at, { ...entry, ...terms, ...place, keyId });
    const view = viewAdjustment(adjustment);
    return !roundId && (await hasOperatorBalance(tx, wallet))
      ? { ...view, warnings: [WALLET_NOT_CALLED] }
      : view;
  }

  list(operatorId: string, query: AdjustmentQuery, withPlus: string | null): Promise<Page<AdjustmentDto>> {
    return this.database.read((connection) =>
      REFERENCES.page(connection, operatorId, query, withPlus, viewAdjustment),
    );
  }
}

/** A round is corrected in the wallet that it was staked from. */
async function checkRound(sql: Sql, wallet: WalletKey, roundId: string): Promise<void> {
  const values = [wallet.operatorId, wallet.playerId, roundId];
  const [table] = await sql.query<Pick<Table, 'currency' | 'funding'>>(TABLE_OF_ROUND, values);
  if (!table)
    throw new Problem(
      'not_found',
      'This player bet in no round with this roundId. Check it, or leave it out.',
    );
  if (table.funding === 'operator') {
    throw new Problem(
      'operator_funded',
      "This round was staked from the operator's own wallet, which no adjustment reaches. Correct the balance there.",
    );
  }
  if (table.currency !== wallet.currency)
    throw Problem.invalid('/currency', `currency must be that of the round, ${table.currency}.`);
}
