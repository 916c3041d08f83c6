import type { Sql } from './database/database';
import { forEachOperator } from './each-operator';

it('gives every operator its turn, and then throws the first failure', async () => {
  const sql = { query: () => Promise.resolve(['a', 'b', 'c'].map((id) => ({ id }))) } as Sql;
  const served: string[] = [];
  const work = (id: string) => {
    served.push(id);
    return id === 'c' ? Promise.resolve() : Promise.reject(new Error(`${id} is damaged`));
  };
  await expect(forEachOperator(sql, '', work)).rejects.toThrow('a is damaged');
  expect(served).toEqual(['a', 'b', 'c']);
});
