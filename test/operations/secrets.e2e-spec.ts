import { createHash } from 'node:crypto';
import { queryOnce } from '../../bench/support/postgres';
import {
  ADMIN_KEY,
  bodyOf,
  describeOnServer,
  newDatabase,
  refused,
  Seat,
  Stream,
  TEST_SETTINGS,
} from '../support';
import { everyRow, logLines, useServer } from './helpers';

const spellings = (bytes: Buffer) =>
  ['latin1', 'hex', 'base64', 'base64url'].map((form) => bytes.toString(form).replace(/=+$/, ''));
/** By itself, and not by chance inside an id or a hash. */
const card = (name: string) => new RegExp(`(?<![\\w+/-])${name}(?![\\w+/=-])`);

describeOnServer('in mid-round, after refusals and failures', () => {
  const server = useServer(newDatabase);
  const places = { 'the log': '', 'an error': '', 'the database': '' };
  let credentials: string[], seeds: string[], hidden: string[];

  beforeAll(async () => {
    const { DATABASE_URL } = server.settings;
    const once = (request, key) => bodyOf(request.set('Idempotency-Key', key), 201);
    const key = await once(server.admin.post('/v1/keys', { role: 'operator', name: 'Lobby' }), 'key');
    const table = await server.table({ preset: 'las-vegas', rules: { playerCards: 'face_down' } });
    const seat = new Seat(server, await once(server.trySit(table, await server.player()), 'session'));
    const { token, streamToken } = seat.session;
    await Stream.open(seat);
    const running = await seat.playRound();
    // Cards that the first round has not shown.
    const seen = await server.events(running);
    const low = ['2', '3', '4', '5'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
    hidden = low.filter((name) => !seen.some((event) => event.card === name)).slice(0, 4);
    const [first, second, hole, next] = hidden;
    const round = await once(seat.tryBet(1000, { stack: [first, '9H', second, hole, next] }), 'bet');

    const errors = [
      await seat.tryAct(round, 'insure'),
      await seat.get(`/v1/rounds/${round.id}/replay`),
      await seat.get(`/v1/rounds/${token}?streamToken=${streamToken}`),
      await server.as(`${key.secret}x`).get(`/v1/${key.secret}`),
      await server.admin.post('/v1/players', `{"externalId": ${key.secret}`),
      await server.admin.post('/v1/keys', { role: key.secret, name: token }),
    ];
    // A commit that fails has the seeds that it would have revealed among its parameters.
    await queryOnce(DATABASE_URL, 'ALTER TABLE records ADD CONSTRAINT planted CHECK (false) NOT VALID');
    errors.push(
      await fetch(`${server.url}/v1/rounds/${round.id}/actions`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ decisionId: round.decisions[0].id, type: 'stand' }),
      }).then(async (response) => ({ status: response.status, text: await response.text() })),
    );
    await queryOnce(DATABASE_URL, 'ALTER TABLE records DROP CONSTRAINT planted');
    expect(errors.map(({ status }) => status)).toEqual([409, 409, 404, 404, 400, 400, 500]);
    places['an error'] = errors.map(({ text }) => text).join('\n');
    places['the database'] = await everyRow(DATABASE_URL);

    await seat.finish(round);
    await seat.leave();
    await refused(seat.tryBet(), 409, 'session_ended');
    const shoes = [running.shoeId, round.shoeId, round.nextShoeId];
    seeds = await Promise.all(
      shoes.map(async (id) => (await server.auditor.read(`/v1/shoes/${id}`)).serverSeed),
    );
    credentials = [ADMIN_KEY, key.secret, token, streamToken];
    await server.instance.stop();
    places['the log'] = server.instance.logs();
  });

  it.each(Object.keys(places))('%s holds no key, token, live seed or hidden card', (place) => {
    const secrets = [
      ...[...credentials, TEST_SETTINGS.PITBOSS_SECRET].flatMap((secret) => spellings(Buffer.from(secret))),
      ...seeds.flatMap((seed) => spellings(Buffer.from(seed, 'hex'))),
      new URL(server.settings.DATABASE_URL).password,
    ];
    expect(secrets.filter((secret) => places[place].includes(secret))).toEqual([]);
    expect(hidden.filter((name) => card(name).test(places[place]))).toEqual([]);
  });

  it('the same searches do find hashes, the upcard and the failure', () => {
    for (const secret of credentials)
      expect(places['the database']).toContain(createHash('sha256').update(secret).digest('hex'));
    expect(hidden).toHaveLength(4);
    expect(places['the database']).toMatch(card('9H'));
    expect(logLines(server.instance)).toContainEqual(
      expect.objectContaining({
        level: 'error',
        requestId: expect.any(String),
        error: expect.objectContaining({ code: '23514' }),
      }),
    );
  });
});
