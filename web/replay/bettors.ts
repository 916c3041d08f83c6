import type { Details, Played } from './evidence';

/** Somebody who placed a bet in the round, with a `name` that nobody else in it has. */
export type Bettor = Details['bettors'][number] & { name: string };

/** By session, since that is all that the events know. */
export function bettorsOf({ log, details }: Played): Map<string, Bettor> {
  const sessionIds = new Set(log.flatMap((event) => (event.type === 'bet_placed' ? event.sessionId : [])));
  const bettors = [...sessionIds].map(
    (sessionId): Details['bettors'][number] =>
      details?.bettors.find((known) => known.sessionId === sessionId) ?? {
        sessionId,
        displayName: null,
        mine: false,
      },
  );
  const usual = bettors.map(
    ({ mine, displayName, externalId }, index) =>
      (mine ? 'You' : displayName) ?? externalId ?? `Player ${index + 1}`,
  );
  return new Map(
    bettors.map((bettor, index) => {
      const name = usual[index] ?? '';
      const unique = bettor.mine || usual.indexOf(name) === usual.lastIndexOf(name);
      return [
        bettor.sessionId,
        { ...bettor, name: unique ? name : `${name} (${bettor.externalId ?? index + 1})` },
      ];
    }),
  );
}

/** Where some bets lay: `box 1, behind box 3`. */
export function placesOf(bets: { box: number; behind: boolean }[]): string {
  return bets.map(({ box, behind }) => `${behind ? 'behind ' : ''}box ${box}`).join(', ') || 'bet taken back';
}
