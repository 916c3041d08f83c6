import { bodyOf, refused } from '../support';

export const [WIN, LOSE, PUSH] = ['TS 9H KD 9C', 'TS TH 7D 9C', 'TS TH KD QC'].map((stack) => ({ stack }));
/** Eleven against a seven. A double draws a king, and wins. */
export const ELEVEN = '5S 7H 6D TC KS';
export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** A daily limit on losses in play money, unless `limit` says otherwise. A number is its amount. */
export function tryLimit(client, playerId: string, limit: number | object) {
  const fields = typeof limit === 'number' ? { amount: limit } : limit;
  return client.post(`/v1/players/${playerId}/limits`, {
    kind: 'loss',
    period: 'day',
    currency: 'FUN',
    ...fields,
  });
}

/** The player's own limit, or the operator's if `client` is a key. */
export const setLimit = (seat, limit: number | object, client = seat) =>
  bodyOf(tryLimit(client, seat.playerId, limit), 201);

export const limitsOf = async (seat, client = seat) =>
  (await client.read(`/v1/players/${seat.playerId}/limits`)).data;

/** What is used of each kind of limit. */
export const usedBy = async (seat) =>
  Object.fromEntries((await limitsOf(seat)).map(({ kind, used }) => [kind, used]));

export const limitReached = (pending) => refused(pending, 409, 'limit_reached');

export const iso = (ms: number) => new Date(ms).toISOString();

/** Jumps to a second after this time, since a clock that has been set may lag a little. */
export function passTo(casino, time: string | number) {
  return casino.passTime((new Date(time).getTime() - casino.now()) / 1000 + 1);
}

/** Jumps to the next such time of day in UTC, so that no test meets a midnight by chance. */
export function passToHour(casino, hour: number) {
  const today = new Date(casino.now()).setUTCHours(0, 60 * hour, 0, 0);
  return passTo(casino, today > casino.now() ? today : today + DAY * 1000);
}

/** Tests jump over hours, and go on in the same session. */
export const PATIENT = { PITBOSS_SESSION_IDLE_SECONDS: String(DAY) };
