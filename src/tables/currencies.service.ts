import { Injectable } from '@nestjs/common';
import { BUILT_IN_DECIMALS, isIsoCode, PLAY_MONEY } from '../platform/built-in-currencies';
import { Database, advisoryLock, type Connection, type Transaction } from '../platform/database/database';
import { INSUFFICIENT_PRIVILEGE, sqlState } from '../platform/database/database-errors';
import { Existing } from '../platform/idempotency/idempotency';
import { Problem } from '../platform/problems/problem';
import { viewCurrency, viewDeclaration, type CurrencyDto, type NewCurrencyDto } from './currency.dto';
import { Currency, Table } from './tables.entities';

const lockOf = (operatorId: string, code: string) => `currency ${operatorId} ${code}`;

@Injectable()
export class CurrenciesService {
  constructor(private readonly database: Database) {}

  /** The decimals of a declared currency may change while no stored amount depends on them. */
  async declare(
    tx: Transaction,
    operatorId: string,
    input: NewCurrencyDto & { code: string },
    hasWallet: () => Promise<boolean>,
  ): Promise<CurrencyDto | Existing<CurrencyDto>> {
    const { code, decimals, guestBalance = null } = input;
    await advisoryLock(tx, lockOf(operatorId, code));
    const known = await this.find(tx, operatorId, code);
    const currency = {
      code,
      decimals,
      playMoney: input.playMoney ?? known?.playMoney ?? false,
      guestBalance,
    };
    checkPlayMoney(currency, known);
    if (!known) {
      await tx.manager.insert(Currency, { operatorId, ...currency });
      return viewDeclaration(currency);
    }
    if (known.decimals !== decimals) await this.changeDecimals(tx, operatorId, known, decimals, hasWallet);
    if (known.guestBalance !== guestBalance) {
      // The built-in play money has no row until now.
      const { affected } = await tx.manager.update(Currency, { operatorId, code }, { guestBalance });
      if (!affected) await tx.manager.insert(Currency, { operatorId, ...currency });
    }
    return new Existing(viewDeclaration(currency));
  }

  async declared(operatorId: string): Promise<CurrencyDto[]> {
    const rows = await this.database.read(({ manager }) =>
      manager.find(Currency, { where: { operatorId }, order: { code: 'ASC' } }),
    );
    // The built-in play money has a row only to hold its guestBalance.
    return rows.filter(({ code }) => code !== PLAY_MONEY).map(viewCurrency);
  }

  async get(operatorId: string, code: string): Promise<CurrencyDto> {
    const currency = await this.database.read((connection) => this.find(connection, operatorId, code));
    if (!currency) throw new Problem('not_found', isUnknown(code));
    return currency;
  }

  /** For a new table or wallet. The decimals cannot change until `tx` ends, and by then the currency is in use. */
  async decimalsOf(
    tx: Transaction,
    operatorId: string,
    code: string,
    pointer = '/currency',
  ): Promise<number> {
    if (!BUILT_IN_DECIMALS.has(code)) await advisoryLock(tx, lockOf(operatorId, code), 'shared');
    const currency = await this.find(tx, operatorId, code);
    if (!currency) throw Problem.invalid(pointer, isUnknown(code));
    return currency.decimals;
  }

  private async changeDecimals(
    tx: Transaction,
    operatorId: string,
    { code, decimals: before }: CurrencyDto,
    decimals: number,
    hasWallet: () => Promise<boolean>,
  ): Promise<void> {
    const refusal = (cause: string) =>
      new Problem('already_exists', `${code} has ${before} decimals, and ${cause}`);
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

  /** A declaration comes first, so that it stands even if ISO takes up the same code later. */
  private async find({ manager }: Connection, operatorId: string, code: string): Promise<CurrencyDto | null> {
    const declared = await manager.findOneBy(Currency, { operatorId, code });
    if (declared) return viewCurrency(declared);
    const decimals = BUILT_IN_DECIMALS.get(code);
    return decimals === undefined
      ? null
      : { code, decimals, playMoney: code === PLAY_MONEY, guestBalance: null };
  }
}

/** Guests are given money for nothing, so real money must never turn into play money, or back. */
function checkPlayMoney({ code, playMoney, guestBalance }: CurrencyDto, known: CurrencyDto | null): void {
  if (known ? known.playMoney !== playMoney : playMoney && isIsoCode(code)) {
    const is = playMoney ? 'is not' : 'is';
    throw new Problem(
      'already_exists',
      `${code} ${is} play money, and that cannot change. Declare another code.`,
    );
  }
  if (guestBalance !== null && !playMoney)
    throw Problem.invalid(
      '/guestBalance',
      'guestBalance is only for play money. Declare a new code with playMoney.',
    );
}

function isUnknown(code: string): string {
  return `currency ${code} is unknown. Use an ISO 4217 code, or declare it with PUT /v1/currencies/${code}.`;
}
