import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Database } from '../platform/database/database';
import type { AuthenticatedRequest } from './call';
import { partyOf } from './credential';

/** Runs a route within its caller's share of the pool. A route uses one connection at a time. */
@Injectable()
export class PoolTurns implements NestInterceptor {
  constructor(private readonly database: Database) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const party = partyOf(context.getArgByIndex<AuthenticatedRequest>(0).credential);
    return from(this.database.turns.run({ party }, () => lastValueFrom(next.handle())));
  }
}
