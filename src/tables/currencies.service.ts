import { Injectable } from '@nestjs/common';
import { BUILT_IN_DECIMALS } from '../platform/built-in-currencies';
import { Database, advisoryLock, type Connection, type Transaction } from '../platform/database/database';
import { INSUFFICIENT_PRIVILEGE, sqlState } from '../platform/database/database-errors';
import { Existing } from '../platform/idempotency/idempotency';
import { Problem } from '../platform/problems/problem';
import { viewCurrency, type CurrencyDto } from './currency.dto';
import { Currency, Table } from './tables.entities';

const lockOf = (operatorId: string, code: string) => `currency ${operatorId} ${code}`;

@Injectable()
export class CurrenciesService {
  constructor(private readonly database: Database) {}

  /** The decimals of a declared currency may change while no stored amount depends on them. */
  async declare(
    tx: Transaction,
    operatorId: string,
    currency: CurrencyDto,
    hasWallet: () => Promise<boolean>,
  ): Promise<CurrencyDto | Existing<CurrencyDto>> {
    const { code, decimals } = currency;
    await advisoryLock(tx, lockOf(operatorId, code));
    const known = await this.find(tx, operatorId, code);
    if (known === undefined) await tx.manager.insert(Currency, { operatorId, code, decimals });
    else if (known !== decimals) {
      const refusal = (cause: string) =>
        new Problem('already_exists', `${code} has ${known} decimals, and ${cause}`);
      if (BUILT_IN_DECIMALS.has(code)) throw refusal('that cannot change. Declare another code.');
      if ((await tx.manager.existsBy(Table, { operatorId, currency: code })) || (await hasWallet()))
        throw refusal('that cannot change, since a table or a wallet uses it. Declare another code.');
      await tx.manager.update(Currency, { operatorId, code }, { decimals }).catch((error: unknown) => {
        if (sqlState(error) !== INSUFFICIENT_PRIVILEGE) throw error;
        throw refusal(
          "the server's database role may not change that. Grant it UPDATE (decimals) ON currencies.",
        );
      });
    }
    return known === undefined ? viewCurrency(currency) : new Existing(viewCurrency(currency));
  }

  async declared(operatorId: string): Promise<CurrencyDto[]> {
    const rows = await this.database.read(({ manager }) =>
      manager.find(Currency, { where: { operatorId }, order: { code: 'ASC' } }),
    );
    return rows.map(({ code, decimals }) => ({ code, decimals }));
  }

  async get(operatorId: string, code: string): Promise<CurrencyDto> {
    const decimals = await this.database.read((connection) => this.find(connection, operatorId, code));
    if (decimals === undefined) throw new Problem('not_found', isUnknown(code));
    return { code, decimals };
  }

  /** For a new table or wallet. The decimals cannot change until `tx` ends, and by then the currency is in use. */
  async decimalsOf(tx: Transaction, operatorId: string, code: string): Promise<number> {
    if (!BUILT_IN_DECIMALS.has(code)) await advisoryLock(tx, lockOf(operatorId, code), 'shared');
    const decimals = await this.find(tx, operatorId, code);
    if (decimals === undefined) throw Problem.invalid('/currency', isUnknown(code));
    return decimals;
  }

  /** A declaration comes first, so that it stands even if ISO takes up the same code later. */
  private async find({ manager }: Connection, operatorId: string, code: string): Promise<number | undefined> {
    return (await manager.findOneBy(Currency, { operatorId, code }))?.decimals ?? BUILT_IN_DECIMALS.get(code);
  }
}

function isUnknown(code: string): string {
  return `currency ${code} is unknown. Use an ISO 4217 code, or declare it with PUT /v1/currencies/${code}.`;
}
