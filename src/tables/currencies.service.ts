import { Injectable } from '@nestjs/common';
import { data as iso4217 } from 'currency-codes';
import { Database, advisoryLock, type Connection } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import type { CurrencyDto } from './currency.dto';
import { Currency } from './tables.entities';

export const PLAY_MONEY = 'FUN';

/** ISO 4217 gives metals, funds and test codes no minor unit, so they must be declared like any other. */
const WITHOUT_MINOR_UNIT = /^X(AG|AU|B[A-D]|DR|PD|PT|SU|TS|UA|XX)$/;

const BUILT_IN = new Map<string, number>([
  ...iso4217
    .filter(({ code }) => !WITHOUT_MINOR_UNIT.test(code))
    .map(({ code, digits }) => [code, digits] as const),
  // Newer than the library's list.
  ['XCG', 2],
  [PLAY_MONEY, 2],
]);

@Injectable()
export class CurrenciesService {
  constructor(private readonly database: Database) {}

  /** Declares a currency, and tells whether it is new. Its decimals never change: stored amounts depend on them. */
  declare(operatorId: string, { code, decimals }: CurrencyDto): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      await advisoryLock(tx, `currency ${operatorId} ${code}`);
      const known = await this.find(tx, operatorId, code);
      if (known === undefined) await tx.manager.insert(Currency, { operatorId, code, decimals });
      else if (known !== decimals) {
        throw new Problem(
          'already_exists',
          `${code} has ${known} decimals, and that cannot change. Declare another code.`,
        );
      }
      return known === undefined;
    });
  }

  async declared(operatorId: string): Promise<CurrencyDto[]> {
    const rows = await this.database.read(({ manager }) =>
      manager.find(Currency, { where: { operatorId }, order: { code: 'ASC' } }),
    );
    return rows.map(({ code, decimals }) => ({ code, decimals }));
  }

  async decimalsOf(connection: Connection, operatorId: string, code: string): Promise<number> {
    const decimals = await this.find(connection, operatorId, code);
    if (decimals !== undefined) return decimals;
    throw Problem.invalid(
      '/currency',
      `currency ${code} is unknown. Use an ISO 4217 code, or declare it with PUT /v1/currencies/${code}.`,
    );
  }

  /** A declaration comes first, so that it stands even if ISO takes up the same code later. */
  private async find({ manager }: Connection, operatorId: string, code: string): Promise<number | undefined> {
    return (await manager.findOneBy(Currency, { operatorId, code }))?.decimals ?? BUILT_IN.get(code);
  }
}
