import { once } from 'node:events';
import { Stream, useCasino, waitFor } from './support';

const casino = useCasino();

it('drops a reader that has stopped instead of buffering for it, and keeps a quiet one', async () => {
  const quiet = await Stream.open(await casino.sit());
  const seat = await casino.sit(await casino.table({ rules: { maxBoxesPerPlayer: 7 } }));
  const accepted = once(casino.app.getHttpServer(), 'connection');
  const stream = await Stream.open(seat);
  const [socket] = await accepted;
  await stream.snapshot();
  stream.response.pause();

  // The system's own buffers take some megabytes before the server notices anything.
  const naturals = () =>
    seat.deal(`${'AS '.repeat(7)}6H ${'KD '.repeat(7)}5C`, Array(7).fill({ amount: 100 }));
  const rounds = [];
  while (socket.writableLength === 0 && rounds.length < 3000) rounds.push(await naturals());
  const buffered = socket.writableLength;
  expect(buffered).toBeGreaterThan(0);
  for (let more = 0; more < 60; more++) rounds.push(await naturals());
  expect(socket.writableLength).toBeLessThan(buffered + 100_000);
  await casino.passTime(10);
  await waitFor('the server to drop the reader', () => socket.destroyed);

  stream.response.resume();
  await stream.ended();
  const resumed = await Stream.open(seat, { query: { lastEventId: stream.messages.at(-1).id } });
  await resumed.caughtUpWith(rounds.at(-1));
  const places = (events) => events.map(({ roundId, seq }) => `${roundId} ${seq}`).join();
  expect(places([...stream.events, ...resumed.events])).toBe(places(rounds.flatMap((round) => round.events)));

  await waitFor('a heartbeat', () => quiet.comments.length > 0);
  expect([quiet.messages.length, quiet.closed]).toEqual([1, false]);
}, 240_000);
