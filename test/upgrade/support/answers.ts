import supertest from 'supertest';
import type { Casino } from '../../support/casino';
import { bodyOf } from '../../support/client';
import { Seat } from '../../support/seat';
import { Stream } from '../../support/stream';

/** Sends a request that was kept as data. */
export function send(casino: Casino, { secret, path, body = undefined, key = undefined }) {
  const client = casino.as(secret);
  return key ? client.post(path, body).set('Idempotency-Key', key) : client.get(path);
}

/** A stored answer has the fields of the program that first gave it, so the server's own document does not hold for it. */
export function repeat({ url }: Casino, { secret, path, body, key }) {
  return supertest(url)
    .post(path)
    .set({ Authorization: `Bearer ${secret}`, 'Idempotency-Key': key })
    .send(body);
}

/** Uses an idempotency key on each kind of request, and gives the requests with their answers. */
export async function useKeys(casino: Casino) {
  const used = [];
  const post = async ({ secret }, path: string, body) => {
    const request = { secret, path, body, key: `used-key-${used.length}` };
    const answer = await bodyOf(send(casino, request), 201);
    used.push({ ...request, answer });
    return answer;
  };
  const seat = await casino.sit(await casino.table({ rules: { playerCards: 'face_down' } }));
  const deposit = { type: 'deposit', currency: 'FUN', amount: 300, reference: 'sent twice' };
  await post(casino.operator, `/v1/players/${seat.playerId}/transfers`, deposit);
  // Its answer holds a secret, and is stored sealed.
  await post(casino.admin, '/v1/keys', { role: 'auditor', name: 'Sent twice' });
  const bet = { bets: [{ amount: 1000 }], stack: ['5S', '9H', '4D', 'TC', '2H'] };
  const round = await post(seat, `/v1/sessions/${seat.id}/rounds`, bet);
  const hit = { decisionId: seat.decisionIn(round).id, type: 'hit' };
  await seat.finish(await post(seat, `/v1/rounds/${round.id}/actions`, hit));
  return used;
}

/** Reads all that is stored, as an admin and as the players of the open games. */
export async function readEverything(casino: Casino, games) {
  const reads = [];
  const read = async (path: string, { secret } = casino.admin) => {
    const answer = await bodyOf(send(casino, { secret, path }), 200);
    reads.push({ secret, path, answer });
    return answer;
  };
  const list = async (path: string) => (await read(`${path}?limit=100`)).data;

  for (const path of ['keys', 'currencies', 'transfers', 'sessions', 'audit/signing-keys'])
    await list(`/v1/${path}`);
  for (const { id } of await list('/v1/tables')) await list(`/v1/tables/${id}/changes`);
  for (const { id } of await list('/v1/players')) {
    for (const part of ['wallets', 'ledger-entries']) await list(`/v1/players/${id}/${part}`);
  }
  const rounds = await list('/v1/rounds');
  for (const { id, finishedAt } of rounds) {
    for (const part of finishedAt ? ['events', 'replay', 'receipt'] : ['events', 'actions']) {
      await read(`/v1/rounds/${id}/${part}`);
    }
  }
  for (const id of new Set(rounds.flatMap((round) => round.shoeId ?? []))) await read(`/v1/shoes/${id}`);
  // A cursor that a client kept across the upgrade.
  await read(`/v1/rounds?limit=2&cursor=${(await read('/v1/rounds?limit=2')).nextCursor}`);
  await read('/v1/audit/reconciliation');
  for (const { roundId, sessions } of games) {
    for (const { id, token } of sessions) {
      for (const path of [`/v1/sessions/${id}`, `/v1/rounds/${roundId}`]) await read(path, casino.as(token));
    }
  }
  return reads;
}

export async function downloadEverything(casino: Casino) {
  const downloads = {};
  for (const name of ['export', 'rounds.csv', 'cards.csv', 'ledger-entries.csv']) {
    downloads[name] = await casino.download(`/v1/audit/${name}`);
  }
  return downloads;
}

/** The id from which a session's stream would go on. */
export async function placeInStream(casino: Casino, session) {
  const stream = await Stream.open(new Seat(casino, session));
  const { id } = await stream.snapshot();
  await stream.cut();
  return id;
}
