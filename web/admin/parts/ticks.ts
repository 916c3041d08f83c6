const STEPS_WANTED = 4;

/** Round whole numbers for an axis, from the lowest up. They include 0, and reach past every value. */
export function ticksOf(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  if (low === high) return [0, 1];
  const least = Math.max(1, (high - low) / STEPS_WANTED);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
