/** Short numbers keep the stored rounds small. Adding 0 turns -0 into 0. */
export function toPlaces(value: number, places: number): number {
  const scale = 10 ** places;
  return Math.round(value * scale) / scale + 0;
}
