import fc from 'fast-check';
import { exactJson, parseExactJson } from './exact-json';

it('writes and reads every digit past 2^53, and leaves text and fractions alone', () => {
  const value = {
    sum: 9007199254740993n,
    safe: 9007199254740991,
    name: '"9007199254740993\\',
    part: 0.12345678901234568,
  };
  const text = exactJson(value);
  expect(text).toContain('"sum":9007199254740993,"safe":9007199254740991,');
  expect(parseExactJson(text)).toEqual(value);
});

it('reads back whatever it wrote', () => {
  const large = fc.bigInt({ min: 2n ** 53n, max: 2n ** 80n });
  const item = fc.oneof(
    large,
    large.map((sum) => -sum),
    fc.maxSafeInteger(),
    fc.string(),
    large.map(String),
  );
  fc.assert(
    fc.property(fc.array(item), (items) => void expect(parseExactJson(exactJson(items))).toEqual(items)),
    { seed: 53 },
  );
});
