import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { RoundEvent } from '../../src/core/engine/events';
import type { Seated } from '../support/floor';
import { playPaced } from './player';
import { CLIENTS, median, percentile, type Rig } from './rig';

const MOVES_PER_SECOND = 250;

/** Reads a session's stream until its instance stops. */
export async function watch(
  url: string,
  { id, streamToken }: Seated,
  onEvent: (event: RoundEvent) => void,
): Promise<void> {
  const request = get(`${url}/v1/sessions/${id}/stream?streamToken=${streamToken}`, { agent: false });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`A stream answered ${response.statusCode}.`);
  const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data) as RoundEvent) });
  response.setEncoding('utf8').on('data', (text: string) => parser.feed(text));
}

/** From each answer on one instance to its last event on a stream from another. */
export async function measureStreams(rig: Rig, seconds: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const players = await rig.seat(await rig.serve(databaseUrl), CLIENTS);
  const other = await rig.serve(databaseUrl);
  const heardAtMs = new Map<string, number>();
  for (const { seat } of players)
    await watch(other.url, seat, ({ roundId, seq }) => heardAtMs.set(`${roundId} ${seq}`, performance.now()));
  await playPaced(players, MOVES_PER_SECOND, seconds);

  const answeredAtMs = new Map<string, number>();
  await playPaced(players, MOVES_PER_SECOND, seconds, ({ id, lastSeq }) =>
    answeredAtMs.set(`${id} ${lastSeq}`, performance.now()),
  );
  await sleep(3000);
  const delaysMs = [...answeredAtMs].map(([event, atMs]) => {
    const heard = heardAtMs.get(event);
    if (heard === undefined) throw new Error(`The event ${event} never reached its stream.`);
    return heard - atMs;
  });
  return {
    offeredPerSecond: MOVES_PER_SECOND,
    moves: delaysMs.length,
    medianMs: median(delaysMs),
    p99Ms: percentile(delaysMs, 0.99),
  };
}
