import { ApiSchema } from '@nestjs/swagger';
import { STAKE_REASONS, type NewStake } from '../core/engine/money';
import { ResponseField, schema } from '../platform/openapi/response-field';
import type { SignedCallSpec } from '../platform/openapi/signed-calls';
import type { WalletAccount, WalletCall } from './wallet-protocol';

// `StandardProtocol`, for the OpenAPI document.

type Body<Type extends WalletCall['type']> = Omit<Extract<WalletCall, { type: Type }>, 'type'>;

@ApiSchema({ name: 'WalletBalanceCall' })
class BalanceCallDto implements WalletAccount {
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.text('user-1042'), 'Your own id for the player.') externalId!: string;
  @ResponseField(schema.id('ses')) sessionId!: string;
  @ResponseField(schema.text('your-own-token'), 'As you gave it to the session.') walletToken!: string;
  @ResponseField(schema.id('tbl')) tableId!: string;
  @ResponseField(schema.text('USD')) currency!: string;
}

class TransactionCallDto extends BalanceCallDto {
  @ResponseField(schema.id('txn'), 'Apply each one once. It is the `webhook-id` too.') transactionId!: string;
  @ResponseField(schema.id('rnd')) roundId!: string;
  @ResponseField(schema.money(1000), "In the currency's smallest unit.") amount!: number;
}

@ApiSchema({ name: 'WalletDebitCall' })
class DebitCallDto extends TransactionCallDto implements Body<'debit'> {
  @ResponseField(schema.choice(STAKE_REASONS)) reason!: NewStake['reason'];
}

@ApiSchema({ name: 'WalletCreditCall' })
class CreditCallDto extends TransactionCallDto implements Body<'credit'> {
  @ResponseField(schema.flag(true), "True for the player's last credit of the round, which may be 0.")
  roundClosed!: boolean;
}

@ApiSchema({ name: 'WalletRollbackCall' })
class RollbackCallDto extends TransactionCallDto implements Body<'rollback'> {
  @ResponseField(schema.id('txn'), "The debit's `transactionId`.") debitId!: string;
}

@ApiSchema({ name: 'WalletBalance' })
class BalanceDto {
  @ResponseField(schema.money(99000), "The player's balance after the call.") balance!: number;
}

@ApiSchema({ name: 'WalletRefusal' })
class RefusalDto {
  @ResponseField(
    schema.text('insufficient_funds'),
    'Any other word reaches the player as the `reason` of `wallet_refused`.',
  )
  code!: string;
}

const DONE = { 200: { about: 'Done, now or before.', body: BalanceDto } };
const REFUSABLE = {
  ...DONE,
  '4XX': { about: 'Refused, and nothing was taken.', body: RefusalDto },
  default: { about: 'The player gets `wallet_unavailable`.' },
};
const SENT_AGAIN = { about: 'It is sent again, with the same id and body.' };
const REPEATED = { ...DONE, '4XX': SENT_AGAIN, default: SENT_AGAIN };

export const WALLET_CALLS: SignedCallSpec[] = [
  {
    id: 'walletBalance',
    path: '/balance',
    summary: 'Tell a balance',
    body: BalanceCallDto,
    answers: REFUSABLE,
  },
  {
    id: 'walletDebit',
    path: '/debit',
    summary: 'Take a stake',
    description: 'It is sent once. Without a clear answer it is rolled back.',
    body: DebitCallDto,
    answers: REFUSABLE,
  },
  {
    id: 'walletCredit',
    path: '/credit',
    summary: 'Pay a return',
    description: 'Take it even if the token has expired or the player is blocked.',
    body: CreditCallDto,
    answers: REPEATED,
  },
  {
    id: 'walletRollback',
    path: '/rollback',
    summary: 'Undo a debit',
    description:
      'If you never saw the debit, move nothing, answer 200, and refuse that debit if it still comes.',
    body: RollbackCallDto,
    answers: REPEATED,
  },
];
