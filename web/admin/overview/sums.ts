export interface Sums {
  rounds: number;
  staked: number;
  revenue: number;
}

/** The rows must be of one currency. */
export function sumsOf(rows: Sums[]): Sums {
  const sum = (figure: keyof Sums) => rows.reduce((total, row) => total + row[figure], 0);
  return { rounds: sum('rounds'), staked: sum('staked'), revenue: sum('revenue') };
}

export function sumsBy<Row extends Sums>(
  rows: Row[],
  keyOf: (row: Row) => string,
): (Sums & { key: string })[] {
  return [...new Set(rows.map(keyOf))].map((key) => ({
    key,
    ...sumsOf(rows.filter((row) => keyOf(row) === key)),
  }));
}
