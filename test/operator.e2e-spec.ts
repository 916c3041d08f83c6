import { OperatorsService } from '../src/keys/operators.service';
import { StreamHub } from '../src/streams/stream-hub';
import { bodyOf, Casino, describeOnServer, invalid, refused, Stream, useCasino, useTwin } from './support';
import { useOwnWallet } from './support/own-wallet';

const casino = useCasino();
const change = (changes, at: Casino = casino) => bodyOf(at.admin.patch('/v1/operator', changes), 200);

describe("an operator's settings", () => {
  it('start at their defaults, change one at a time, and are its own', async () => {
    const [own, other] = [await casino.neighbour(), await casino.neighbour()];
    const defaults = {
      timeZone: 'UTC',
      frameOrigins: [],
      hints: true,
      links: {},
      play: 'open',
      playChangedAt: null,
    };
    await change({ timeZone: ' america/argentina/buenos_aires ' }, own);
    await change(
      { frameOrigins: ['HTTPS://Casino.example:443/', 'https://casino.example', 'http://bü.example:81'] },
      own,
    );
    expect(await own.auditor.read('/v1/operator')).toMatchObject({
      ...defaults,
      timeZone: 'America/Argentina/Buenos_Aires',
      frameOrigins: ['https://casino.example', 'http://xn--b-eha.example:81'],
    });
    expect(await other.operator.read('/v1/operator')).toMatchObject(defaults);
    expect(await change({ timeZone: 'utc', frameOrigins: [] }, own)).toMatchObject(defaults);
  });

  it.each(['CET', '+01:00', 'UTC+1', 'Mars/Olympus', 'posix/Europe/Malta', 'SystemV/AST4', '', null])(
    'refuse the time zone %j',
    (timeZone) => invalid(casino.admin.patch('/v1/operator', { timeZone }), '/timeZone'),
  );

  it.each([
    '*',
    "'self'",
    'casino.example',
    'https://*.casino.example',
    'https://casino.example/lobby',
    'https://ada@casino.example',
    'https://a.example;sandbox',
    'https://a.example https://b.example',
    'ftp://casino.example',
  ])('refuse the frame origin %j', (origin) =>
    invalid(casino.admin.patch('/v1/operator', { frameOrigins: [origin] }), '/frameOrigins'),
  );

  it("give a player's table the operator's links, and take none that could run code", async () => {
    const own = await casino.neighbour();
    const seat = await own.sit(await own.table());
    await change({ links: { terms: 'https://old.example', privacy: 'https://old.example' } }, own);
    await change({ links: { safePlay: 'HTTPS://Casino.example/help' } }, own);
    await invalid(
      own.admin.patch('/v1/operator', { links: { terms: 'javascript:alert(1)' } }),
      '/links/terms',
    );
    await change({ timeZone: 'Europe/Malta' }, own);
    const { links } = await seat.read(`/v1/tables/${seat.session.tableId}`);
    expect(links).toEqual({ safePlay: 'https://casino.example/help' });
  });

  it('switch hints off for its own players alone, and on again', async () => {
    const own = await casino.neighbour();
    const [seat, other] = [await own.sit(await own.table()), await casino.sit(await casino.table())];
    const hintPath = `/v1/rounds/${(await seat.deal('TS 9H 6D 9C')).id}/hint`;
    const question = { cards: ['T', '6'], upcard: '9' };
    await change({ hints: false }, own);
    expect((await seat.read(`/v1/tables/${seat.session.tableId}`)).hints).toBe(false);
    await refused(seat.get(hintPath), 403, 'forbidden');
    await refused(seat.post('/v1/odds/hand', question), 403, 'forbidden');
    for (const caller of [own.admin, other]) await bodyOf(caller.post('/v1/odds/hand', question), 200);
    await change({ hints: true }, own);
    expect((await seat.read(hintPath)).action).toBe('hit');
  });

  it('sign nothing, and only a stop shuts older programs out', async () => {
    const own = await casino.neighbour();
    const { id } = await change(
      { timeZone: 'Europe/Malta', frameOrigins: ['https://a.example'], play: 'open' },
      own,
    );
    const leastVersion = async () =>
      (await casino.app.get(OperatorsService).list()).find((each) => each.id === id).leastVersion;
    const records = () => casino.sql('SELECT hash FROM records WHERE operator_id = $1', [id]);
    const before = await records();
    expect([await leastVersion(), before.length]).toEqual([1, 3]);
    await change({ play: 'stopped' }, own);
    expect([await leastVersion(), await records()]).toEqual([2, before]);
  });
});

describe('a stop of play', () => {
  const wallet = useOwnWallet(casino);
  afterEach(() => change({ play: 'open' }));

  it('refuses new bets and seats, lets a round be played out, and is undone', async () => {
    const [table, shut] = [await casino.table(), await casino.table()];
    await casino.changeTable(shut, { status: 'closed' });
    const [idle, playing] = await casino.sitMany(table, 2);
    const elsewhere = await (await casino.neighbour()).sit();
    await idle.playRound();
    const round = await playing.deal('5S 7H 6D TC KS');

    await change({ play: 'stopped' });
    expect((await refused(idle.tryBet(), 409, 'table_closed')).detail).toMatch(/stopped play/);
    await refused(casino.trySit(table, await casino.player()), 409, 'table_closed');
    expect((await (await casino.renew(playing)).act(round, 'double')).balance).toBe(102_000);
    expect(await idle.read(`/v1/tables/${table.id}`)).toMatchObject({ status: 'closed', stopped: true });
    expect(await casino.admin.read(`/v1/tables/${table.id}`)).toMatchObject({
      status: 'open',
      stopped: true,
    });
    await elsewhere.playRound();

    await change({ play: 'open' });
    await idle.playRound();
    await refused(casino.trySit(shut, await casino.player()), 409, 'table_closed');
  });

  it('takes no more bets into an open shared round, which is still dealt', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 2);
    const round = await ada.deal('TS 9H KD 9C');
    await change({ play: 'stopped' });
    await refused(bob.tryBet(), 409, 'table_closed');
    await bob.leave();
    expect((await ada.finish(await ada.view(round))).status).toBe('settled');
  });

  it("asks the operator's wallet for no stake, and gives back one that it overtakes", async () => {
    const [idle, waiting] = [await wallet.sit(), await wallet.sit()];
    await idle.deal('AS 9H KS 9C');
    const debit = wallet.stall('debit');
    const overtaken = refused(waiting.tryBet(), 409, 'table_closed');
    await debit.arrived;
    await change({ play: 'stopped' });
    debit.release();
    await overtaken;
    await refused(idle.tryBet(), 409, 'table_closed');
    await wallet.paidUp();
    expect(wallet.story(idle)).toEqual(['debit 1000 bet', 'credit 2500 closed']);
    expect(wallet.story(waiting)).toEqual(['debit 1000 bet', 'rollback 1000']);
  });

  it('is told to streams, and so is its end', async () => {
    const stream = await Stream.open(await casino.sit());
    for (const [play, status] of [
      ['stopped', 'closed'],
      ['open', 'open'],
    ]) {
      await change({ play });
      casino.app.get(StreamHub)['polling'].runWithin(0);
      await stream.until((data) => data.type === 'table_changed' && data.status === status);
    }
    expect(stream.messages.map(({ event }) => event)).toEqual(['snapshot', 'table_changed', 'table_changed']);
  });

  describeOnServer('with a second instance', () => {
    const twin = useTwin(casino);

    it('holds at once against the game that it has cached', async () => {
      const seat = (await casino.sit()).at(twin);
      await seat.playRound();
      await change({ play: 'stopped' });
      await refused(seat.tryBet(), 409, 'table_closed');
      await change({ play: 'open' });
      await seat.playRound();
    });
  });
});
