import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { Instance, newDatabase, Stream } from '../support';
import { logLines, useServer } from './helpers';

const server = useServer(newDatabase);

it('on SIGTERM closes its streams and unused connections, finishes the request in flight, and exits with 0', async () => {
  const unused = connect(Number(new URL(server.url).port), '127.0.0.1');
  const hungUp = once(unused, 'close');
  const seat = await server.sit();
  const stream = await Stream.open(seat);
  const bet = request(`${server.url}/v1/sessions/${seat.id}/rounds`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${seat.secret}`,
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  await once(bet, 'continue');

  const stopped = server.instance.stop();
  await Promise.all([stream.ended(), hungUp]);
  expect(stream.response.complete).toBe(true);
  bet.end(JSON.stringify({ bets: [{ amount: 1000 }], stack: ['TS', '9H', 'KD', '9C'] }));
  const [response] = await once(bet, 'response');
  const round = await json(response);
  expect([response.statusCode, await stopped]).toEqual([201, 0]);
  expect(logLines(server.instance).slice(-3)).toContainEqual(
    expect.objectContaining({ route: '/v1/sessions/:id/rounds', status: 201 }),
  );

  server.instance = await Instance.start(server.settings);
  server.url = server.instance.url;
  expect((await seat.act(round, 'stand')).balance).toBe(101_000);
});
