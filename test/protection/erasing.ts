import { randomUUID } from 'node:crypto';
import { Keyring } from '../../src/platform/keyring/keyring';
import { bodyOf, type App, type Casino } from '../support';

export const tryErase = (casino: Casino, id: string) => casino.admin.post(`/v1/players/${id}/erasure`);

export const create = (casino: Casino, externalId: string) =>
  bodyOf(casino.operator.post('/v1/players', { externalId }), 201);

/** Ends the player's session, pays them out, and erases them. */
export async function erase(casino: Casino, id: string) {
  for (const session of await casino.admin.readAll(`/v1/sessions?playerId=${id}&status=open`))
    await casino.admin.delete(`/v1/sessions/${session.id}`).expect(204);
  for (const { currency, balance: amount } of await casino.admin.readAll(`/v1/players/${id}/wallets`)) {
    if (amount > 0) await casino.tryTransfer({ id }, { type: 'withdrawal', currency, amount }).expect(201);
  }
  return bodyOf(tryErase(casino, id), 200);
}

/** Sends a request with an idempotency key, and gives its answer and a way to repeat it. */
export async function repeatable(request) {
  const key = randomUUID();
  const send = () => request().set('Idempotency-Key', key);
  const { status, body } = await send();
  expect(body.code).toBeUndefined();
  return { body, again: () => bodyOf(send().expect('Idempotent-Replayed', 'true'), status) };
}

/** Every column of the database that holds one of these texts: as it stands, in hex, or in a sealed answer. */
export async function columnsWith(casino: App, texts: string[]) {
  const spellings = texts.flatMap((text) => [text, Buffer.from(text).toString('hex')]);
  const found = new Set<string>();
  for (const { tablename } of await casino.sql(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  )) {
    const columns = await casino.sql(
      `SELECT DISTINCT key FROM ${tablename} t, json_each_text(to_json(t)) WHERE value LIKE ANY ($1)`,
      [spellings.map((text) => `%${text}%`)],
    );
    for (const { key } of columns) found.add(`${tablename}.${key}`);
  }
  const sealed = await casino.sql(
    "SELECT replace(key_hash::text, '-', '') AS owner, answer FROM idempotency_records WHERE answer NOT LIKE '[%'",
  );
  for (const { owner, answer } of sealed) {
    const plain = casino.app.get(Keyring).unseal(answer, owner).toString();
    if (texts.some((text) => plain.includes(text))) found.add('sealed answers');
  }
  return [...found].sort();
}
