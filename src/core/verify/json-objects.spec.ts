import fc from 'fast-check';
import { jsonObjects } from './json-objects';

async function read(...chunks) {
  const objects = [];
  for await (const object of jsonObjects(chunks)) objects.push(object);
  return objects;
}

it('finds the same objects however they are laid out, and wherever the chunks end', async () => {
  const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), { maxLength: 4 });
  const between = fc.constantFrom('', '\n', '\r\n', '\r', '\n\n \t\n', ',', '\ufeff');
  await fc.assert(
    fc.asyncProperty(objects, between, fc.nat(2), fc.nat(30), async (values, gap, indent, size) => {
      const texts = values.map((value) => JSON.stringify(value, null, indent));
      const chunks = `${gap}${texts.join(gap)}`.match(new RegExp(`[^]{1,${size + 1}}`, 'g')) ?? [];
      expect((await read(...chunks)).map(({ value }) => value)).toEqual(
        texts.map((text) => JSON.parse(text)),
      );
    }),
    { seed: 21, numRuns: 300 },
  );
});

it('counts lines as an editor does', async () => {
  expect((await read('\r\n{}\r\n\r\n{\r\n}\r\n{}')).map(({ line }) => line)).toEqual([2, 4, 6]);
});

it.each([
  ['{}\n{"a":', 'cut off: the JSON that starts on line 2 never ends'],
  ['{"a":"b\n{}', 'line 1 breaks off inside a string'],
  ['{}\n{a:1}', 'line 2 is not valid'],
  ['{"returned":0,"returned" :2000}', 'two fields of one name'],
  ['{"bet":{"returned":0,"returned" :2000}}\n', 'two fields of one name'],
  [`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}\n`, 'nested far deeper'],
  [`{"a":${'['.repeat(100_000)}`, 'nested far deeper'],
  ['{}\ncurl: (18) transfer closed', 'Line 2 is not JSON: it has "curl: (18) transfer closed"'],
  ['HTTP/1.1 200 OK\r\n', 'HTTP headers'],
  ['<!doctype html>', 'a web page'],
  ['roundId,card\r\n', 'not a JSON object, nor lines of them: line 1 has "roundId,card"'],
])('names what is wrong with text %#', (text, cause) => expect(read(text)).rejects.toThrow(cause));
