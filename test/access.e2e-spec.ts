import { ModulesContainer } from '@nestjs/core';
import { useCasino } from './support';
import { launchHolderAt, linkHolderAt, stage } from './support/stage';

const ROLES = ['admin', 'operator', 'auditor', 'player', 'publishable'];
const ANY = 'admin operator auditor player';
const KEYS = 'admin operator auditor';

/** Who may use each route. A route that is missing here fails the walk. */
const ALLOWED = {
  'GET /health/live': 'public',
  'GET /health/ready': 'public',
  'POST /v1/keys': 'admin',
  'GET /v1/keys': 'admin auditor',
  'GET /v1/keys/{id}': 'admin auditor',
  'POST /v1/keys/{id}/retirement': 'admin',
  'GET /v1/keys/current': KEYS,
  'DELETE /v1/keys/{id}': 'admin',
  'GET /v1/operator': KEYS,
  'PATCH /v1/operator': 'admin',
  'PUT /v1/operator/wallet': 'admin',
  'GET /v1/operator/wallet': KEYS,
  'GET /v1/wallet-transactions': KEYS,
  'GET /v1/wallet-transactions/{id}': KEYS,
  'POST /v1/wallet-transactions/{id}/retries': 'admin',
  'POST /v1/wallet-transactions/{id}/closure': 'admin',
  'PUT /v1/currencies/{code}': 'admin',
  'GET /v1/currencies': KEYS,
  'GET /v1/currencies/{code}': ANY,
  'GET /v1/presets': ANY,
  'POST /v1/tables': 'admin',
  'GET /v1/tables': `${KEYS} publishable`,
  'GET /v1/tables/{id}': ANY,
  'PATCH /v1/tables/{id}': 'admin',
  'GET /v1/tables/{id}/changes': KEYS,
  'POST /v1/players': 'admin operator',
  'GET /v1/players': KEYS,
  'GET /v1/players/{id}': KEYS,
  'PATCH /v1/players/{id}': 'admin operator player',
  'POST /v1/players/{id}/limits': 'admin operator player',
  'GET /v1/players/{id}/limits': ANY,
  'POST /v1/players/{id}/exclusions': 'admin operator player',
  'GET /v1/players/{id}/exclusions': ANY,
  'POST /v1/players/{id}/transfers': 'admin operator',
  'GET /v1/transfers': KEYS,
  'POST /v1/players/{id}/adjustments': 'admin',
  'GET /v1/adjustments': KEYS,
  'GET /v1/players/{id}/changes': KEYS,
  'GET /v1/players/{id}/wallets': ANY,
  'GET /v1/players/{id}/ledger-entries': ANY,
  'GET /v1/players/{id}/totals': ANY,
  'GET /v1/players/{id}/bets-by-count': 'admin auditor',
  'GET /v1/reports/players': 'admin auditor',
  'POST /v1/players/{id}/erasure': 'admin',
  'POST /v1/sessions': 'admin operator',
  'POST /v1/launches': 'admin operator',
  'POST /v1/launched-session': 'launch',
  'POST /v1/guests': 'publishable',
  'GET /v1/sessions': KEYS,
  'GET /v1/sessions/{id}': ANY,
  'DELETE /v1/sessions/{id}': 'admin operator player',
  'POST /v1/sessions/{id}/balance': 'admin operator player',
  'GET /v1/sessions/{id}/stream': ANY,
  'POST /v1/sessions/{id}/reality-checks': 'player',
  'POST /v1/sessions/{id}/rounds': 'player',
  'DELETE /v1/rounds/{id}/bets': 'player',
  'POST /v1/rounds/{id}/actions': 'player',
  'POST /v1/rounds/{id}/void': 'admin',
  'GET /v1/rounds': ANY,
  'GET /v1/rounds/{id}': ANY,
  'GET /v1/rounds/{id}/actions': ANY,
  'GET /v1/rounds/{id}/events': ANY,
  'GET /v1/rounds/{id}/hint': 'player',
  'GET /v1/rounds/{id}/hints': KEYS,
  'GET /v1/rounds/{id}/replay': ANY,
  'GET /v1/rounds/{id}/receipt': ANY,
  'GET /v1/rounds/{id}/details': ANY,
  'POST /v1/rounds/{id}/links': ANY,
  'GET /v1/linked-round': 'link',
  'GET /v1/shoes/{id}': ANY,
  'GET /v1/events': KEYS,
  'POST /v1/webhooks': 'admin',
  'GET /v1/webhooks': 'admin',
  'GET /v1/webhooks/{id}': 'admin',
  'PATCH /v1/webhooks/{id}': 'admin',
  'DELETE /v1/webhooks/{id}': 'admin',
  'POST /v1/webhooks/{id}/test': 'admin',
  'POST /v1/webhooks/{id}/redeliveries': 'admin',
  'GET /v1/version': 'public',
  'GET /v1/audit/program': 'admin auditor',
  'GET /v1/operational-events': 'admin auditor',
  'GET /v1/operator/large-wins': 'admin auditor',
  'PUT /v1/operator/large-wins': 'admin',
  'GET /v1/audit/signing-keys': ANY,
  'GET /v1/audit/checkpoint': 'admin auditor',
  'GET /v1/audit/consistency': 'admin auditor',
  'GET /v1/audit/export': 'admin auditor',
  'GET /v1/audit/reconciliation': 'admin auditor',
  'GET /v1/audit/rounds.csv': 'admin auditor',
  'GET /v1/audit/cards.csv': 'admin auditor',
  'GET /v1/audit/ledger-entries.csv': 'admin auditor',
  'GET /v1/reports/revenue': KEYS,
  'GET /v1/reports/revenue.csv': KEYS,
  'GET /v1/reports/rtp': 'admin auditor',
  'POST /v1/odds': ANY,
  'POST /v1/odds/hand': ANY,
  'GET /v1/tables/{id}/odds': ANY,
};

const casino = useCasino();
let rival, rivalSeat, linkHolder, launchHolder;

beforeAll(async () => {
  rival = await casino.neighbour();
  rivalSeat = await rival.sit();
  await rival.admin.put('/v1/operator/wallet', { url: 'https://wallet.example' }).expect(200);
  linkHolder = await linkHolderAt(casino);
  launchHolder = await launchHolderAt(casino);
  for (const each of [casino, rival]) each.publishable = each.as((await each.key('publishable')).secret);
});

it('knows every route, and the OpenAPI document tells its roles', () => {
  const declared = casino.contract.operations.map(({ name, ...operation }) => [
    name,
    [...ROLES, 'link', 'launch'].filter((role) => operation['x-roles'].includes(role)).join(' ') || 'public',
  ]);
  expect(Object.fromEntries(declared)).toEqual(ALLOWED);
});

it('serves no route under /v1 that the document leaves out', () => {
  const controllers = [...casino.app.get(ModulesContainer).values()].flatMap((module) => [
    ...module.controllers.keys(),
  ]);
  const routes = controllers.flatMap((controller) =>
    Object.values(Object.getOwnPropertyDescriptors(controller.prototype))
      .filter(({ value }) => value && Reflect.hasMetadata('method', value))
      .map(
        ({ value }) => `/${Reflect.getMetadata('path', controller)}/${Reflect.getMetadata('path', value)}`,
      ),
  );
  const underV1 = (names) => names.filter((name) => name.includes('/v1/'));
  expect(underV1(routes)).toHaveLength(underV1(Object.keys(ALLOWED)).length);
});

it.each(Object.entries(ALLOWED))('%s is for: %s', async (name, allowed) => {
  let { seat, send, ids } = await stage(casino, name);
  const outcomeOf = async (client, secrets = []) => {
    const { status, text = '' } = await send(client);
    return secrets.find((id) => text.includes(id)) ?? (status < 300 ? 'ok' : status);
  };
  expect(await outcomeOf(casino.anonymous)).toBe(allowed === 'public' ? 'ok' : 401);
  if (allowed === 'public') return;
  expect(await outcomeOf(linkHolder)).toBe(allowed === 'link' ? 'ok' : 401);
  expect(await outcomeOf(launchHolder)).toBe(allowed === 'launch' ? 'ok' : 401);

  const namesSomething = name.includes('{id}') || /^POST \/v1\/(sessions|launches|guests)$/.test(name);
  for (const role of ROLES) {
    const may = allowed.includes(role);
    const ofRival = await outcomeOf(role === 'player' ? rivalSeat : rival[role], ids);
    const ofOwn = await outcomeOf(role === 'player' ? seat : casino[role]);
    expect({ role, ofOwn, ofRival }).toEqual({
      role,
      ofOwn: may ? 'ok' : 403,
      ofRival: !may ? 403 : namesSomething ? 404 : 'ok',
    });
    if (may && !name.startsWith('GET')) ({ seat, send, ids } = await stage(casino, name));
  }
});

it('keeps the names of two operators apart', async () => {
  const made = [];
  for (const each of [casino, rival]) {
    const request = each.operator.post('/v1/players', { externalId: 'same' }).set('Idempotency-Key', 'same');
    const { body: player } = await request.expect(201);
    await each.tryTransfer(player, { amount: 5, reference: 'same' }).expect(201);
    made.push(player.id);
    expect((await each.admin.put('/v1/currencies/GEMS', { decimals: made.length })).ok).toBe(true);
  }
  expect(made[0]).not.toBe(made[1]);
});
