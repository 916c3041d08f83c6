import { randomUUID } from 'node:crypto';
import type { Casino } from './casino';
import { OwnWallet } from './own-wallet';

/** A reserved name, which Pitboss does not even look up. */
const NOWHERE = 'https://casino.invalid/events';

/** New things for a route to act on, in the state in which it succeeds, and a request that names them. */
export async function stage(casino: Casino, name: string) {
  const table = await (name.endsWith('/bets') ? casino.sharedTable() : casino.table());
  const [seat] = await casino.sitMany(table, name.endsWith('/bets') ? 2 : 1);
  const open = /^POST.*(actions|void)$|(bets|hint)$/.test(name);
  const round = await seat.deal(open ? 'TS 9H KD 9C' : 'AS 6H KD 5C');
  const ids = {
    keys: name.includes('/keys/') && (await casino.key('auditor')).id,
    currencies: name.startsWith('GET') ? 'USD' : 'CHIPS',
    tables: table.id,
    players: name.endsWith('/erasure') ? (await casino.player({ balance: 0 })).id : seat.playerId,
    sessions: seat.id,
    rounds: round.id,
    transactions: name.includes('/wallet') && !name.includes('/players/') && (await pendingCredit(casino)).id,
    shoes: round.shoeId,
    webhooks: name.includes('/webhooks') && (await onlyWebhook(casino)).id,
  };
  const bodies = {
    'POST /v1/keys': { role: 'auditor', name: 'New' },
    'POST /v1/keys/{id}/retirement': {},
    'PATCH /v1/operator': { play: 'open' },
    'PUT /v1/operator/large-wins': { thresholds: [] },
    'PUT /v1/operator/wallet': { url: 'https://wallet.example' },
    'POST /v1/wallet-transactions/{id}/closure': { reason: 'Walk' },
    'PUT /v1/currencies/{code}': { decimals: 0 },
    'POST /v1/tables': { name: 'New', currency: 'FUN', minBet: 100, maxBet: 200 },
    'PATCH /v1/tables/{id}': { status: 'closed' },
    'POST /v1/players': { externalId: randomUUID() },
    'PATCH /v1/players/{id}': { realityCheckSeconds: 600 },
    'POST /v1/players/{id}/limits': { kind: 'loss', period: 'day', currency: 'FUN', amount: 5000 },
    'POST /v1/players/{id}/exclusions': { permanent: true },
    'POST /v1/players/{id}/transfers': {
      type: 'withdrawal',
      currency: 'FUN',
      amount: 1,
      reference: randomUUID(),
    },
    'POST /v1/players/{id}/adjustments': {
      currency: 'FUN',
      amount: -1,
      reference: randomUUID(),
      reason: 'Walk',
    },
    'POST /v1/sessions': { playerId: seat.playerId, tableId: table.id },
    'POST /v1/launches': { externalId: randomUUID(), tableId: table.id },
    'POST /v1/guests': { tableId: name === 'POST /v1/guests' && (await casino.guestTable()).id },
    'POST /v1/sessions/{id}/rounds': { bets: [{ amount: 100 }] },
    'POST /v1/rounds/{id}/actions': { decisionId: round.decisions[0]?.id, type: 'stand' },
    'POST /v1/rounds/{id}/void': { reason: 'Walk' },
    'POST /v1/rounds/{id}/links': {},
    'POST /v1/webhooks': { url: NOWHERE },
    'PATCH /v1/webhooks/{id}': { rotateSecret: true },
    'POST /v1/webhooks/{id}/redeliveries': { from: '2026-01-31' },
    'POST /v1/odds': {},
    'POST /v1/odds/hand': { cards: ['TS', '6D'], upcard: '9H' },
  };
  const [method, route] = name.split(' ');
  const query = route.endsWith('/consistency') ? '?from=1&to=1' : '';
  const path = route.replace(/(\w+)\/\{\w+\}/, (_, kind) => `${kind}/${ids[kind]}`) + query;
  // HEAD goes through the same checks, and does not wait for a stream to end.
  const send = (client, more = '') =>
    client.send(
      route.endsWith('/stream') ? 'head' : method.toLowerCase(),
      path + (more && (query ? '&' : '?')) + more,
      bodies[name],
    );
  return { seat, send, ids: Object.values(ids).filter((id) => /_/.test(id)) };
}

/** It stays pending, since its wallet is then stopped. */
async function pendingCredit(casino: Casino) {
  const wallet = await new OwnWallet(casino).connect();
  wallet.fail('credit', { fail: 500 }, Infinity);
  const seat = await wallet.sit();
  await seat.deal('AS 6H KD 5C');
  await wallet.stop();
  return (await wallet.transactions(seat)).find(({ type }) => type === 'credit');
}

/** An operator may have only a few. It is paused, so that it changes nothing in the background. */
async function onlyWebhook({ admin }: Casino) {
  for (const { id } of await admin.readAll('/v1/webhooks')) await admin.delete(`/v1/webhooks/${id}`);
  const { body } = await admin.post('/v1/webhooks', { url: NOWHERE });
  return (await admin.patch(`/v1/webhooks/${body.id}`, { status: 'paused' })).body;
}

/** A caller with the secret of a link to a new round. */
export async function linkHolderAt(casino: Casino) {
  const seat = await casino.sit();
  const { body } = await seat.post(`/v1/rounds/${(await seat.playRound()).id}/links`, {});
  return casino.as(body.url.split('#link=')[1]);
}

/** A caller with the secret of a new launch. */
export async function launchHolderAt(casino: Casino) {
  const launch = { externalId: randomUUID(), tableId: (await casino.table()).id };
  return casino.as((await casino.operator.post('/v1/launches', launch)).body.url.split('#launch=')[1]);
}
