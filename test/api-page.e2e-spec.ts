import { EVENTS } from '../src/core/engine/events';
import { PROBLEMS } from '../src/platform/problems/problem';
import { bodyOf, useCasino } from './support';
import { readPage } from './support/manual';

const casino = useCasino();
const rows = readPage('api.md')
  .match(/^\|.*\|$/gm)
  .map((row) => row.split(/\s*\|\s*/).slice(1));
const LETTERS = {
  admin: 'A',
  operator: 'O',
  auditor: 'R',
  player: 'T',
  publishable: 'P',
  link: 'L',
  launch: 'L',
};

it('lists every route, with those who may use it', () => {
  const listed = rows.flatMap(([routes, who]) =>
    (routes.match(/[A-Z]+ \/[^`]+/g) ?? []).map((route) => `${route}: ${who}`),
  );
  const served = casino.contract.operations.map(({ name, 'x-roles': roles }) => {
    const letters = Object.keys(LETTERS).flatMap((role) => (roles.includes(role) ? LETTERS[role] : []));
    return `${name}: ${letters.join(' ') || 'anybody'}`;
  });
  expect(listed.sort()).toEqual(served.sort());
});

it.each(Object.entries(PROBLEMS))('lists %s with its status', (code, [status]) => {
  expect(rows.find(([, codes]) => codes.includes(`\`${code}\``))[0]).toContain(String(status));
});

it("gives generators the stream's messages as one union, told apart by their type", () => {
  const { contract } = casino;
  const { responses } = contract.operations.find(({ operationId }) => operationId === 'streamSession');
  const { oneOf, discriminator } = contract.resolve(responses[200].content['text/event-stream'].schema);
  const types = oneOf.flatMap((form) => contract.resolve(form).properties.type.enum);
  expect(types).toEqual([
    'snapshot',
    'seats_changed',
    'table_changed',
    'balance_changed',
    'session_ended',
    ...Object.keys(EVENTS),
  ]);
  expect(types.map((type) => ({ $ref: discriminator.mapping[type] }))).toEqual(oneOf);
});

describe('the OpenAPI document gives every operation', () => {
  it('an id of its own, and a summary', () => {
    const { operations } = casino.contract;
    expect(operations.filter(({ operationId, summary }) => !operationId || !summary)).toEqual([]);
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  });

  it('an example of each body, which fits its schema', () => {
    const { contract } = casino;
    const faults = contract.operations.flatMap(({ name, requestBody, responses }) =>
      Object.entries({ ...responses, ...(requestBody && { request: requestBody }) }).flatMap(([part, body]) =>
        Object.values(contract.resolve(body).content ?? {}).flatMap(({ schema, example }) => {
          const fault = example === undefined ? 'no example' : contract.faultOf(schema, example);
          return fault ? `${name} ${part}: ${fault}` : [];
        }),
      ),
    );
    expect(faults).toEqual([]);
  });
});

it("takes the document's example bet at its example table, and suggests no Idempotency-Key", async () => {
  const operation = (id: string) => casino.contract.operations.find(({ operationId }) => operationId === id);
  const example = (id: string) => operation(id).requestBody.content['application/json'].example;
  const table = await bodyOf(casino.admin.post('/v1/tables', example('createTable')), 201);
  const seat = await casino.sit(table, { currency: table.currency });
  await bodyOf(seat.post(`/v1/sessions/${seat.id}/rounds`, example('placeBets')), 201);
  expect(operation('placeBets').parameters.find(({ in: place }) => place === 'header')).not.toHaveProperty(
    'example',
  );
});
