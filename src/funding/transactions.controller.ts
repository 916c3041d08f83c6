import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { ClosureDto, TransactionDto, TransactionPage, TransactionQuery } from './transaction.dto';
import { TransactionsService } from './transactions.service';

@ApiTags('Funding')
@Controller('v1/wallet-transactions')
export class TransactionsController {
  constructor(
    private readonly transactions: TransactionsService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'listWalletTransactions',
    summary: "List the debits, credits and rollbacks sent to the operator's wallet",
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Transactions, newest first.', type: TransactionPage }],
  })
  @Get()
  async list(@Caller() call: Call, @Query() query: TransactionQuery): Promise<Page<TransactionDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.transactions.list(call.operatorId, query));
  }

  @Operation({
    id: 'getWalletTransaction',
    summary: 'Read a wallet transaction',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'The transaction.', type: TransactionDto }],
  })
  @Get(':id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<TransactionDto> {
    return this.transactions.get(call.operatorId, id);
  }

  @Operation({
    id: 'retryWalletTransaction',
    summary: 'Send a pending or held credit or rollback now',
    description:
      'The answer does not wait for the wallet. From now on it is sent until the wallet confirms it.',
    roles: ['admin'],
    answers: [{ status: 201, about: 'The transaction, which is pending.', type: TransactionDto }],
    problems: ['transaction_finished'],
  })
  @Post(':id/retries')
  retry(@Caller() call: Call, @Param('id') id: string): Promise<TransactionDto> {
    return this.idempotency.once(call, {}, (tx) => this.transactions.retry(tx, call.operatorId, id));
  }

  @Operation({
    id: 'closeWalletTransaction',
    summary: 'Close a pending or held credit or rollback, unsent',
    description:
      'For one that has been settled in another way. If a try is on its way just then and succeeds, it becomes `confirmed`.',
    roles: ['admin'],
    answers: [{ status: 201, about: 'The transaction, which is closed.', type: TransactionDto }],
    problems: ['transaction_finished'],
  })
  @Post(':id/closure')
  close(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: ClosureDto,
  ): Promise<TransactionDto> {
    return this.idempotency.once(call, body, (tx) =>
      this.transactions.close(tx, call.credential, id, body.reason),
    );
  }
}
