import { DatabaseWatch } from '../../bench/fuzz/database-watch';
import { fuzzRun, readContract } from '../../bench/fuzz/fuzz-run';
import { HOSTILE } from '../../bench/fuzz/hostile-values';
import { faultOf } from '../../bench/fuzz/judge';
import { queryOnce } from '../../bench/support/postgres';
import { Problem } from '../../src/platform/problems/problem';
import { describeOnServer, emptyDatabase } from '../support';

describeOnServer('a short fuzz run', () => {
  it('finds nothing wrong with any route, or with the readers of files', async () => {
    const { DATABASE_URL } = await emptyDatabase();
    const { routes, requests, files } = await fuzzRun(DATABASE_URL, {
      seed: 'short',
      requests: 2000,
      files: 500,
    });
    expect([...requests.findings, ...files.findings]).toEqual([]);
    expect(requests.kinds.clean).toBe(routes);
    const kinds = [...Object.keys(HOSTILE), 'oversized body', 'slow sender', 'forgiving form'];
    expect(Object.keys(requests.kinds)).toEqual(expect.arrayContaining(kinds));
    expect(Object.keys(files.outcomes).sort()).toEqual(['not verified', 'unreadable', 'verified']);
  }, 600_000);

  it('would notice any write to the database', async () => {
    const { DATABASE_URL } = await emptyDatabase();
    await queryOnce(DATABASE_URL, 'CREATE TABLE a (n int); CREATE TABLE b (n int)');
    const watch = await DatabaseWatch.open(DATABASE_URL);
    await watch.changed();
    const seen = [];
    for (const sql of [
      'INSERT INTO a VALUES (1)',
      'SELECT FROM a FOR UPDATE',
      'UPDATE a SET n = n',
      'DELETE FROM a',
    ]) {
      await queryOnce(DATABASE_URL, sql);
      seen.push(await watch.changed());
    }
    await watch.close();
    expect(seen).toEqual([['a'], [], ['a'], ['a']]);
  });
});

describe("the fuzzer's judge", () => {
  const contract = readContract();
  const draft = { method: 'get', route: '/v1/tables', path: {}, query: [], headers: {} };
  const answer = (status, body, type = 'application/problem+json') => ({
    status,
    type,
    body,
    text: JSON.stringify(body),
  });
  const problem = (code) => new Problem(code, 'Planted.').body();

  it.each([
    ['hung', /no answer came/],
    ['closed', /closed with no answer/],
    [answer(500, problem('internal_error')), /answered 500/],
    [answer(200, { data: [], nextCursor: null }, 'application/json'), /accepted/],
    [answer(400, { message: 'Bad Request' }), /no problem/],
    [answer(402, problem('insufficient_funds')), /not declared/],
  ])('objects to planted reply %#', (reply, fault) => {
    expect(faultOf(contract, draft, { kind: 'NUL' }, reply)).toMatch(fault);
  });
});
