import { InvalidArgumentError } from 'commander';

/** Reads `5000000`, `5,000,000`, `5_000_000` and `5e6`. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const digits = /^\s*(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\+?\d+)\s*$/i.test(text);
    const number = digits ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Give a whole number from ${grouped(min)} to ${grouped(max)}.`);
  };
}

export function grouped(number: number): string {
  return number.toLocaleString('en-US');
}
