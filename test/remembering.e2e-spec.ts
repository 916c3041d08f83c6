import { Authenticator } from '../src/access/authenticator';
import { GameQueue } from '../src/games/store/game-queue';
import { GameReader } from '../src/games/store/game-reader';
import { bodyOf, callsOf, describeOnServer, keyed, refused, Seat, useCasino, useTwin } from './support';

const one = useCasino();
const count = async (server, service, method, work) =>
  (await callsOf(server.app.get(service), method, work)).length;

describe('a remembered token', () => {
  it("is spared its lookup, once another of its key's tokens has had one", async () => {
    const seats = await one.sitMany(await one.table(), 3);
    for (const seat of seats) await seat.playRound();
    await one.passTime(20);
    const lookups = await count(one, Authenticator, 'bearer', async () => {
      await seats[0].tryBet().expect(201);
      await Promise.all(seats.slice(1).map((seat) => seat.tryBet().expect(201)));
    });
    expect(lookups).toBe(1);
  });

  it('is told no earlier answer once it is superseded, though the session has ended since', async () => {
    const seat = await one.sit();
    await seat.finish(await bodyOf(keyed(seat.tryBet()), 201));
    await (await one.renew(seat)).leave();
    await refused(keyed(seat.tryBet()), 401, 'token_superseded');
  });
});

it('keeps its copy of a game through a refusal and a repeat', async () => {
  const seat = await one.sit();
  const bet = () => keyed(seat.tryBet(1000, { stack: 'TS 9H 2D 9C 2C' }));
  const round = await bodyOf(bet(), 201);
  await refused(seat.tryAct(round, 'split'), 409, 'illegal_action');
  await bet().expect('Idempotent-Replayed', 'true');
  expect(await count(one, GameQueue, 'read', () => seat.act(round, 'stand'))).toBe(0);
});

it('reads each of several games for its own move, and none for a game that is damaged', async () => {
  const seats = await one.sitMany(await one.table(), 3);
  const tokens = await Promise.all(seats.map((seat) => one.app.get(Authenticator).bearer(seat.secret)));
  const readAll = async () =>
    (await Promise.all(tokens.map((token) => one.app.get(GameReader).readForMove(token)))).map(
      (game) => game?.id,
    );
  tokens[0] = { ...tokens[0], operatorId: 'opr_another' };
  expect(await readAll()).toEqual([undefined, tokens[1].gameId, tokens[2].gameId]);

  await one.sql(`UPDATE games SET state = '{"seats": 1}' WHERE id = $1`, [tokens[1].gameId]);
  expect(await readAll()).toEqual([undefined, undefined, undefined]);
  await seats[2].tryBet().expect(201);
});

describeOnServer('with two instances', () => {
  const two = useTwin(one);

  it('plays a round that goes from one to the other with no lock', async () => {
    const here = await one.sit();
    const there = here.at(two);
    await here.playRound();
    const locks = await count(one, GameReader, 'lock', async () => {
      // The copy here first has no round, then misses a whole one, and then has one that has ended.
      await here.act(await there.deal('TS 9H KD 9C'), 'stand');
      await there.playRound();
      await there.act(await here.deal('TS 9H KD 9C'), 'stand');
      await here.playRound();
    });
    expect(locks).toBe(0);
  });

  it('reads a game before a bet, until ten moves in a row were made here', async () => {
    const here = await one.sit();
    // A natural, so that each round is one move.
    const win = (seat) => seat.deal('AS 9H KD 9C');
    const statements = async () => {
      let reads;
      const commits = await count(one, GameQueue, 'commit', async () => {
        reads = await count(one, GameQueue, 'read', () => win(here));
      });
      return { reads, commits };
    };
    await win(here);
    await win(here.at(two));
    expect(await statements()).toEqual({ reads: 1, commits: 2 });
    await win(here.at(two));
    for (let move = 1; move <= 10; move++) expect(await statements()).toEqual({ reads: 1, commits: 1 });
    expect(await statements()).toEqual({ reads: 0, commits: 1 });
  });

  it("stops every token of a key that the other revoked, while other keys' tokens play on", async () => {
    const [key, table, bystander] = [await one.key('operator'), await one.table(), await one.sit()];
    const sit = async () => {
      const ids = { tableId: table.id, playerId: (await one.player()).id };
      const seat = new Seat(one, await bodyOf(one.as(key.secret).post('/v1/sessions', ids), 201));
      await seat.finish(await bodyOf(keyed(seat.tryBet()), 201));
      return seat;
    };
    const seats = [await sit(), await sit(), await sit()];
    await two.admin.delete(`/v1/keys/${key.id}`).expect(204);
    await one.passTime(5);
    await bystander.playRound();
    await refused(seats[0].tryBet(), 401, 'unauthenticated');
    await refused(keyed(seats[1].tryBet()), 401, 'unauthenticated');
    await refused(seats[2].tryBet(-1), 401, 'unauthenticated');
  });
});
