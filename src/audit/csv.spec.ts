import { csv } from './csv';

async function cellOf(value) {
  const batches = (async function* () {
    yield [{ name: value }];
  })();
  return (await csv(['name'], batches, (row) => [row]).next()).value.slice('\ufeffname\r\n'.length, -2);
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
