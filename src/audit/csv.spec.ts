import { csv } from './csv';

async function cellOf(value, keptAsText = []) {
  const batches = (async function* () {
    yield [{ name: value }];
  })();
  return (await csv(['name'], batches, (row) => [row], keptAsText).next()).value.slice(
    '\ufeffname\r\n'.length,
    -2,
  );
}

it.each([
  ['Ada', 'Ada'],
  ['Jean-Luc = 1', 'Jean-Luc = 1'],
  ['say "hi", twice', '"say ""hi"", twice"'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@A1', "'@A1"],
  ['  =1', "'  =1"],
  ['＝1', "'＝1"],
  ['\tx', `"'\tx"`],
  ['a;=1', `"a;'=1"`],
  ['a\n=1', `"a\n'=1"`],
  [-1000, '-1000'],
  [null, ''],
])('writes %j as %j', async (value, cell) => expect(await cellOf(value)).toBe(cell));

it.each([
  ['007', '"=""007"""'],
  ['12345678901234567890', '"=""12345678901234567890"""'],
  ['1E5', '"=""1E5"""'],
  ['+4915', '"=""+4915"""'],
  ['=1+1', '"=""=1+1"""'],
  ['"&A1&"', '"""&A1&"""'],
  ['=A1&"', `"'=A1&"""`],
  ['1;=1', `"1;'=1"`],
  ['1\n=1', `"1\n'=1"`],
  ['7'.repeat(256), '7'.repeat(256)],
  [null, ''],
])('keeps %j as text with %j', async (value, cell) => expect(await cellOf(value, ['name'])).toBe(cell));
