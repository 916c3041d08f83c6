import type { OperationSpec } from '../access/operation';
import { AUDITORS } from './auditors';

export const CSV = 'text/csv; charset=utf-8';

/** Declares a route that answers with a CSV file. */
export function spreadsheet(
  id: string,
  summary: string,
  about: string,
  columns: readonly string[],
): OperationSpec {
  return {
    id,
    summary,
    description:
      'UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula has an apostrophe before it.',
    roles: AUDITORS,
    ownTurns: true,
    answers: [
      {
        status: 200,
        about,
        content: { 'text/csv': { schema: { type: 'string' }, example: columns.join(',') } },
      },
    ],
  };
}
