import { ApiSchema } from '@nestjs/swagger';
import { STAKE_REASONS, type NewStake } from '../core/engine/money';
import { Field } from '../platform/input/field';
import { choice, id, text, time } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import {
  TRANSACTION_STATUSES,
  TRANSACTION_TYPES,
  type TransactionStatus,
  type TransactionType,
  type WalletTransaction,
} from './funding.entities';

export class TransactionQuery extends PageQuery {
  @Field(id(), { about: "Only this player's.", optional: true })
  playerId?: string;

  @Field(id(), { about: "Only this round's.", optional: true })
  roundId?: string;

  @Field(choice(TRANSACTION_STATUSES), { about: 'Only those with this status.', optional: true })
  status?: TransactionStatus;

  @Field(time(), { about: 'Made from this time on. A date alone is its midnight in UTC.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Made before this time.', optional: true })
  to?: Date;
}

@ApiSchema({ name: 'WalletTransactionClosure' })
export class ClosureDto {
  @Field(text(), { about: 'Why it is never to be sent.', example: 'Paid by hand, ticket 4471' })
  reason!: string;
}

@ApiSchema({ name: 'WalletTransaction' })
export class TransactionDto {
  @ResponseField(schema.id('txn'), 'The `transactionId` that the wallet gets.') id!: string;
  @ResponseField(schema.choice(TRANSACTION_TYPES, 'credit')) type!: TransactionType;
  @ResponseField(schema.choice(TRANSACTION_STATUSES, 'confirmed')) status!: TransactionStatus;
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.id('ses')) sessionId!: string;
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.id('rnd'), 'If none of its debits stands, this round may never have opened.')
  roundId!: string;
  @ResponseField(schema.text('USD')) currency!: string;
  @ResponseField(schema.money(2000)) amount!: number;
  @ResponseField(schema.usuallyNull(schema.choice(STAKE_REASONS)), 'What a debit is for.') reason!:
    NewStake['reason'] | null;
  @ResponseField(schema.usuallyNull(schema.id('txn')), 'The debit that a rollback undoes.') debitId!:
    string | null;
  @ResponseField(schema.flag(true), "Whether it is the player's last credit of the round.")
  roundClosed!: boolean;
  @ResponseField(schema.whole(1), 'How often it has been sent.') attempts!: number;
  @ResponseField(schema.usuallyNull(schema.text('')), 'Why a try last failed, or why a debit was not played.')
  lastError!: string | null;
  @ResponseField(schema.usuallyNull(schema.time()), 'When a pending credit or rollback is next sent.')
  nextAttemptAt!: string | null;
  @ResponseField(schema.usuallyNull(schema.id('key')), 'The admin key that closed it.') closedKeyId!:
    string | null;
  @ResponseField(schema.usuallyNull(schema.text(''))) closedReason!: string | null;
  @ResponseField(schema.time()) createdAt!: string;
}

export const TransactionPage = PageOf(TransactionDto, 'WalletTransactionPage', { warns: true });

export function viewTransaction(transaction: WalletTransaction): TransactionDto {
  const { operatorId, refunded, balance, sealedWalletToken, dueAt, leasedUntil, createdAt, ...shown } =
    transaction;
  const nextAttemptAt = shown.status === 'pending' && dueAt ? dueAt.toISOString() : null;
  return { ...shown, nextAttemptAt, createdAt: createdAt.toISOString() };
}
