import { DefaultNamingStrategy } from 'typeorm';

/** Ids compare byte by byte: that is faster, and the same in every locale. */
export const ID = { type: 'text', collation: 'C' } as const;

/** Milliseconds only, so that a time comes back from JavaScript as it was stored. */
export const TIME = { type: 'timestamptz', precision: 3 } as const;

export class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return propertyName.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  }
}
