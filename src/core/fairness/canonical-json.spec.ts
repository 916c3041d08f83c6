import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonicalJson } from './canonical-json';

describe('canonical JSON, on the samples of RFC 8785', () => {
  it('writes numbers, strings and literals in one way (3.2.2)', () => {
    const value = JSON.parse(String.raw`{
      "numbers": [333333333.33333329, 1E30, 4.50, 2e-3, 0.000000000000000000000000001],
      "string": "\u20ac$\u000F\u000aA'\u0042\u0022\u005c\\\"\/",
      "literals": [null, true, false]
    }`);
    expect(canonicalJson(value)).toBe(
      '{"literals":[null,true,false],"numbers":[333333333.3333333,1e+30,4.5,0.002,1e-27],' +
        `"string":"€$\\u000f\\nA'B\\"\\\\\\\\\\"/"}`,
    );
  });

  it('sorts names by UTF-16 code unit (3.2.3)', () => {
    const value = { '\u20ac': 5, '\r': 1, '\ufb33': 7, 1: 2, '\ud83d\ude00': 6, '\u0080': 3, '\u00f6': 4 };
    expect(
      canonicalJson(value)
        .match(/(?<=:)\d/g)
        .join(''),
    ).toBe('1234567');
  });

  it('writes a date as JSON does, so that two requests which differ in a time are two', () => {
    expect(canonicalJson({ until: new Date(0) })).toBe('{"until":"1970-01-01T00:00:00.000Z"}');
  });

  it('writes minus zero as zero, and refuses what JSON cannot hold', () => {
    expect(canonicalJson([-0, 2 ** 53])).toBe('[0,9007199254740992]');
    expect(() => canonicalJson([Infinity])).toThrow();
  });
});

it('writes any JSON value as the canonicalize package does', () => {
  const fewNames = fc.dictionary(
    fc.constantFrom('a', 'b', 'B', '10', '9', '"'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const values = fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), fc.jsonValue(), fc.array(fewNames));
  fc.assert(
    fc.property(values, (value) => canonicalJson(value) === canonicalize(value)),
    { seed: 8785, numRuns: 2000 },
  );
  expect(canonicalJson({ a: undefined, b: [undefined], c: 'x\n' })).toBe('{"b":[null],"c":"x\\n"}');
});
