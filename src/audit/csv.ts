export type Cell = string | number | bigint | boolean | Date | null;

/** Without it, Excel reads names in the machine's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Where a spreadsheet may take a cell to start: some split at a semicolon or a tab, whatever the quotes say. */
const FORMULA_START = /(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])|^(?=[\t\r\n])/g;

/** Text that can stand in `="…"`, since it cannot end the string or the cell. */
const FIT_FOR_FORMULA = /^[^";\p{Cc}]+$/u;
/** Excel's limit for a string in a formula. */
const LONGEST_IN_FORMULA = 255;

/** A spreadsheet reads `007` as 7, even in quotes, and `1-2` as a date. The result of `="007"` stays text. */
function textCell(value: Cell): string {
  const fit = typeof value === 'string' && FIT_FOR_FORMULA.test(value) && value.length <= LONGEST_IN_FORMULA;
  return fit ? `"=""${value}"""` : cell(value);
}

function cell(value: Cell): string {
  if (value === null) return '';
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== 'string') return String(value);
  const harmless = value.replace(FORMULA_START, "$1'");
  return /[",;\t\r\n]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe before it; numbers stay numbers. */
export async function* csv<Column extends string, Item>(
  columns: readonly Column[],
  batches: AsyncIterable<Item[]>,
  rowsOf: (item: Item) => Record<Column, Cell>[],
  keptAsText: readonly Column[] = [],
): AsyncGenerator<string> {
  const line = (row: Record<Column, Cell>) =>
    columns.map((column) => (keptAsText.includes(column) ? textCell : cell)(row[column])).join(',');
  // The header waits for the first batch, so that a failure to read can still be answered as a problem.
  let header = `${BYTE_ORDER_MARK}${columns.join(',')}\r\n`;
  for await (const items of batches) {
    const rows = items.flatMap(rowsOf);
    yield header + rows.map((row) => `${line(row)}\r\n`).join('');
    header = '';
  }
  if (header) yield header;
}
