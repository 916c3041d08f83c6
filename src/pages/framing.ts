import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { frameOriginsOf } from '../operators/frame-origins';
import { Database } from '../platform/database/database';
import { clientAddress } from '../platform/http/client-address';

const OPERATOR_ID = /^opr_\w{1,40}$/;

/** Tells who may frame a page. A browser sends no fragment, so the page's address names the operator in its query. */
@Injectable()
export class Framing {
  /** For a reload while the database is away: the page must still come up, to say so and to try again. */
  private readonly lastKnown = new LRUCache<string, string[]>({ max: 1000 });

  constructor(private readonly database: Database) {}

  async originsFor(request: FastifyRequest): Promise<string[]> {
    const { operator } = request.query as { operator?: unknown };
    if (typeof operator !== 'string' || !OPERATOR_ID.test(operator)) return [];
    const party = [`address ${clientAddress(request)}`];
    try {
      const origins = await this.database.lookups.run({ party }, () =>
        frameOriginsOf(this.database, operator),
      );
      if (origins.length > 0) this.lastKnown.set(operator, origins);
      else this.lastKnown.delete(operator);
      return origins;
    } catch {
      return this.lastKnown.get(operator) ?? [];
    }
  }
}
