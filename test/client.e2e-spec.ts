import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { PROJECT_ROOT } from '../bench/support/instance';
import { Pitboss } from '../src/client';
import { OperatorsService } from '../src/keys/operators.service';
import { useCasino } from './support';
import { readPage } from './support/manual';

describe('the client', () => {
  const casino = useCasino();
  const clientOf = ({ secret }, options = {}) =>
    new Pitboss({ baseUrl: `${casino.url}/`, token: secret, ...options });

  it("runs the manual's bot of 20 lines", async () => {
    const [, bot] = /```js\n(.*?)\n```/s.exec(readPage('client.md'));
    expect(bot.split('\n').length).toBeLessThanOrEqual(20);
    // An operator of its own, whose only rounds are the bot's.
    const { adminKey } = await casino.app.get(OperatorsService).create('The bot');
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', bot], {
      cwd: PROJECT_ROOT,
      env: { PITBOSS_URL: casino.url, PITBOSS_KEY: adminKey },
    });
    const rounds = await casino.as(adminKey).readAll('/v1/rounds?status=settled');
    const [session] = await casino.as(adminKey).readAll('/v1/sessions');
    expect(rounds).toHaveLength(10);
    expect(stdout.trim().split('\n').at(-1)).toBe(`${rounds[0].bets[0].hands[0].outcome} ${session.balance}`);
  });

  it('stakes and draws once when the first answer to each request is lost', async () => {
    const seat = await casino.sit();
    let tries = 0;
    const lossy = async (request) => {
      const response = await fetch(request);
      if (tries++ % 2 === 0) throw new TypeError('fetch failed');
      return response;
    };
    const player = clientOf(seat, { fetch: lossy });
    const dealt = await player.bet(seat.id, {
      bets: [{ amount: 1000 }],
      stack: ['2S', '9H', '3S', '9C', '4S'],
    });
    const round = await player.act(dealt.id, { decisionId: dealt.decisions[0].id, type: 'hit' });
    expect([tries, round.boxes[0].hands[0].cards, await seat.balance()]).toEqual([
      4,
      ['2S', '3S', '4S'],
      99_000,
    ]);
  });

  it('throws a refusal with its fields', async () => {
    const seat = await casino.sit();
    await expect(clientOf(seat).bet(seat.id, { bets: [{ amount: 2 }] })).rejects.toMatchObject({
      name: 'PitbossError',
      status: 422,
      code: 'bet_out_of_limits',
      problem: { minBet: 100, maxBet: 50_000 },
    });
  });

  it('lists across pages', async () => {
    const seat = await casino.sit();
    const ids = [];
    for (let count = 0; count < 5; count++) ids.unshift((await seat.playRound(100)).id);
    const listed = [];
    for await (const { id } of clientOf(seat).list('/v1/rounds', { query: { limit: 2 } })) listed.push(id);
    expect(listed).toEqual(ids);
  });

  it('streams every event once across a restart, and ends with the session', async () => {
    const seat = await casino.sit();
    const stream = clientOf(seat).stream(seat.id);
    expect((await stream.next()).value).toMatchObject({ type: 'snapshot', round: null });
    const round = await seat.deal('TS 9H KD 9C');
    await casino.restart(undefined, Number(new URL(casino.url).port));
    await seat.finish(round);
    await seat.leave();
    const events = [];
    for await (const message of stream) if ('seq' in message) events.push(message);
    expect(events).toEqual(await casino.events(round));
  });
});
