import fc from 'fast-check';
import { speak } from '../words';
import { en } from '../words/en';
import { fromDecimal, money, percent, shortMoney, signedMoney, toDecimal } from './money';

const of = (currencyDecimals) => ({ currency: 'XXX', currencyDecimals });

afterEach(() => speak(en, 'en'));

describe('money on a page', () => {
  it.each([
    ['de', '12.345,50', '12.000', [10_500, 10_500, 1000, null]],
    ['es-MX', '12,345.50', '12,000', [10_500, 10_500, null, 1000]],
  ])('is written and read as they do in %s', (tag, long, short, amounts) => {
    speak(en, tag);
    expect([money(1_234_550, of(2)), shortMoney(1_200_000, of(2))]).toEqual([long, short]);
    expect(shortMoney(12_000, of(0))).toBe(short);
    expect(['10,5', '10.5', '1,000', '1.000'].map((text) => fromDecimal(text, of(3)))).toEqual(amounts);
  });

  it('is written without rounding, whatever its size', () => {
    expect(money(999_999_999_999_999, of(2))).toBe('9,999,999,999,999.99');
    expect(money(5, of(8))).toBe('0.00000005');
    expect(money(1000, of(0))).toBe('1,000');
    expect([-150, 0, 150].map((net) => signedMoney(net, of(2)))).toEqual(['−1.50', '0.00', '+1.50']);
    expect([1000, 1050].map((amount) => shortMoney(amount, of(2)))).toEqual(['10', '10.50']);
  });

  it('reads back what it wrote', () => {
    const amounts = fc.integer({ min: 0, max: 10 ** 15 });
    fc.assert(
      fc.property(amounts, fc.integer({ min: 0, max: 18 }), (amount, decimals) => {
        expect(fromDecimal(toDecimal(amount, of(decimals)), of(decimals))).toBe(amount);
      }),
      { seed: 21 },
    );
  });

  it.each([
    [' 10 ', 2, 1000],
    ['19.99', 2, 1999],
    ['10,5', 2, 1050],
    ['10.505', 2, null],
    ['1,000', 3, null],
    ['1e3', 2, null],
    ['-5', 2, null],
    ['', 2, null],
    ['99999999999999999', 2, null],
  ])('reads %j with %i decimals as %s', (text, decimals, amount) => {
    expect(fromDecimal(text, of(decimals))).toBe(amount);
  });
});

it('writes a percentage with a true minus sign, and as the language does', () => {
  expect([percent(-0.25), percent(99.4321, 3), percent(75, 0)]).toEqual(['−0.25%', '99.432%', '75%']);
  speak(en, 'de');
  expect(percent(99.5)).toBe('99,50\u00a0%');
});
