import { useCasino } from './support';
import { readPage } from './support/manual';

const casino = useCasino();
const guide = readPage('frontend.md');

const stacks = guide
  .slice(guide.indexOf('## Stacks'))
  .match(/^\|.*\|$/gm)
  .slice(2)
  .map((row) =>
    row
      .replaceAll('`', '')
      .split(/\s*\|\s*/)
      .slice(1, -1),
  );

it.each(stacks)('has a stack for: %s', async (_, rules, stack, answers, outcomes, net) => {
  const seat = await casino.sit(await casino.table({ rules: JSON.parse(rules || '{}') }));
  let round = await seat.deal(stack);
  for (const type of answers.match(/\w+/g) ?? []) round = await seat.act(round, type);
  const dealt = (await casino.events(round)).filter((event) => event.type === 'card_dealt');
  expect([round.status, dealt.length]).toEqual(['settled', stack.split(' ').length]);
  expect(round.bets[0].hands.map((hand) => hand.outcome).join(' ')).toBe(outcomes);
  expect(round.balance - 100_000).toBe(Number(net));
});

describe('the loop', () => {
  const source = /```js\n(async function playRound[^]*?)```/.exec(guide)[1];
  const playWith = (fetch, seat, amount) =>
    new Function('fetch', 'setTimeout', `return ${source}`)(fetch, (go) => go())({
      url: casino.url,
      session: seat.session,
      amount,
      show: () => {},
      ask: ({ actions }) => actions[0],
    });

  it('plays each round once, though the first answer to every move is lost', async () => {
    let calls = 0;
    const lossy = async (...request) => {
      const response = await fetch(...request);
      if (++calls % 2 === 0) return response;
      await response.text();
      throw new TypeError('fetch failed');
    };
    const seat = await casino.sit();
    const played = [];
    while (played.length < 10) played.unshift(await playWith(lossy, seat, 1000));
    expect(await seat.readAll('/v1/rounds')).toMatchObject(
      played.map(({ id }) => ({ id, status: 'settled' })),
    );
    expect(await seat.balance()).toBe(played[0].balance);
  });

  it('throws a refusal', async () => {
    await expect(playWith(fetch, await casino.sit(), 2)).rejects.toMatchObject({ code: 'bet_out_of_limits' });
  });
});
