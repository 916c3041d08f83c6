import present from '../../openapi.json';
import { apiBreaks } from './support/api-breaks';
import { RELEASES } from './support/releases';

it.each(RELEASES)('openapi.json breaks no program that was written against $name', (release) => {
  expect(apiBreaks(release.read('openapi.json.br'), present)).toEqual([]);
});

describe('the comparison', () => {
  const released = RELEASES[0].read('openapi.json.br');
  const ACT = 'POST /v1/rounds/{id}/actions';
  const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

  function breaksAfter(change) {
    const document = JSON.parse(JSON.stringify(released));
    const { paths, components } = document;
    const fields = Object.entries<{ properties }>(components.schemas).map(([name, each]) => [
      name,
      each.properties,
    ]);
    change({
      paths,
      ...components,
      ...Object.fromEntries(fields),
      act: paths['/v1/rounds/{id}/actions'].post,
      list: paths['/v1/rounds'].get,
      limit: paths['/v1/rounds'].get.parameters.find(({ name }) => name === 'limit'),
    });
    return apiBreaks(released, document);
  }

  it.each([
    ['GET /v1/presets is gone', ({ paths }) => delete paths['/v1/presets']],
    ['POST /v1/tables is gone', ({ paths }) => delete paths['/v1/tables'].post],
    [`${ACT} changed its operationId`, ({ act }) => (act.operationId = 'act')],
    [`${ACT} no longer admits player`, ({ act }) => (act['x-roles'] = ['admin'])],
    [
      'GET /health/live no longer admits anybody',
      ({ paths }) => paths['/health/live'].get.security.push({ bearer: [] }),
    ],
    [
      'credential streamToken is sent in another way',
      ({ securitySchemes }) => (securitySchemes.streamToken.in = 'header'),
    ],
    [
      'schema Seat is gone',
      ({ schemas, Snapshot, SeatsChanged }) => {
        Snapshot.seats.items = SeatsChanged.seats.items = schemas.Seat;
        delete schemas.Seat;
      },
    ],

    [`${ACT} header Idempotency-Key is gone`, ({ act }) => act.parameters.pop()],
    ['GET /v1/rounds query limit is now required', ({ limit }) => (limit.required = true)],
    ['GET /v1/rounds query limit changed its maximum', ({ limit }) => limit.schema.maximum--],
    [
      'GET /v1/rounds query day is now required',
      ({ list }) => list.parameters.push({ in: 'query', name: 'day', required: true }),
    ],
    ['GET /v1/rounds body is now required', ({ list, act }) => (list.requestBody = act.requestBody)],
    [`${ACT} body application/json is gone`, ({ act }) => (act.requestBody.content = {})],
    ['NewBet.box is gone', ({ NewBet }) => delete NewBet.box],
    ['NewBet.box is now required', ({ schemas }) => schemas.NewBet.required.push('box')],
    ['NewBet.amount changed its minimum', ({ NewBet }) => NewBet.amount.minimum++],
    ['NewBet.amount changed its multipleOf', ({ NewBet }) => (NewBet.amount.multipleOf = 2)],
    ['NewBet.amount can no longer be number', ({ NewBet }) => (NewBet.amount.type = 'string')],
    ['NewBet.behind changed its default', ({ NewBet }) => (NewBet.behind.default = true)],
    ['NewTable.name changed its maxLength', ({ NewTable }) => NewTable.name.maxLength--],
    ['NewTable.name changed its enum', ({ NewTable }) => (NewTable.name.enum = ['Main'])],
    ['NewTable.currency changed its pattern', ({ NewTable }) => (NewTable.currency.pattern = '^[A-Z]{3}$')],
    ['BetRequest.bets changed its minItems', ({ BetRequest }) => (BetRequest.bets.minItems = 1)],
    ['RuleChanges.surrender lost the value late', ({ RuleChanges }) => RuleChanges.surrender.enum.pop()],

    [`${ACT} 402 is gone`, ({ act }) => delete act.responses[402]],
    [`${ACT} 201 header Idempotent-Replayed is gone`, ({ act }) => delete act.responses[201].headers],
    [
      `${ACT} 402 lost the code insufficient_funds`,
      ({ act }) => (act.responses[402].description = '`poor`: Poor.'),
    ],
    ['Problem.code lost the value unavailable', ({ Problem }) => Problem.code.enum.pop()],
    ['Problem.code changed its enum', ({ Problem }) => delete Problem.code.enum],
    ['Round.balance is gone', ({ Round }) => delete Round.balance],
    ['Round.events may now be left out', ({ schemas }) => schemas.Round.required.pop()],
    ['Round.tableId can now be null', ({ Round }) => (Round.tableId.type = ['string', 'null'])],
    ['Round.shoeId can no longer be null', ({ Round }) => (Round.shoeId.type = 'string')],
    ['Round.lastSeq changed its type', ({ Round }) => (Round.lastSeq.type = 'number')],
    ['Round.createdAt changed its format', ({ Round }) => delete Round.createdAt.format],
    ['Round.events[] can no longer be round_voided', ({ schemas }) => schemas.RoundEvent.oneOf.pop()],
    ['Cards.total is gone', ({ Cards }) => delete Cards.total],
    ['Insurance.amount is gone', ({ Insurance }) => delete Insurance.amount],
    ['CardDealtEvent.card is gone', ({ CardDealtEvent }) => delete CardDealtEvent.card],
    ['Snapshot.seats is gone', ({ Snapshot }) => delete Snapshot.seats],
  ])('finds that %s', (message, change) => {
    expect(breaksAfter(change)).toContain(message);
  });

  it.each([
    ['a new route', ({ paths }) => (paths['/v1/news'] = paths['/v1/presets'])],
    ['a new role', ({ act }) => act['x-roles'].push('guest')],
    ['an optional parameter', ({ list }) => list.parameters.push({ in: 'query', name: 'day' })],
    ['an optional field', ({ NewBet }) => (NewBet.sideBets = { type: 'object' })],
    ['a field that is no longer required', ({ schemas }) => schemas.NewTable.required.pop()],
    ['wider limits', ({ NewBet }) => Object.assign(NewBet.box, { minimum: 0, maximum: 9 })],
    [
      'a request that takes null too',
      ({ NewBet }) => (NewBet.box = { anyOf: [NewBet.box, { type: 'null' }] }),
    ],
    [
      'a new value of a rule',
      ({ Rules, RuleChanges }) => [Rules, RuleChanges].map((each) => each.surrender.enum.push('any_time')),
    ],
    ['a new status', ({ act }) => (act.responses[502] = act.responses[503])],
    ['a new code', ({ act }) => (act.responses[409].description += ' `too_soon`: Wait.')],
    [
      'a new field in every answer',
      ({ schemas, Round }) => {
        Round.net = { type: 'integer' };
        schemas.Round.required.push('net');
      },
    ],
    [
      'a new event',
      ({ schemas }) =>
        schemas.RoundEvent.oneOf.push({ type: 'object', properties: { type: { enum: ['new'] } } }),
    ],
    [
      'a schema that is written another way',
      ({ Round }) => (Round.dealer = { ...ref('Cards'), description: 'New.' }),
    ],
  ])('allows %s', (_name, change) => {
    expect(breaksAfter(change)).toEqual([]);
  });
});
