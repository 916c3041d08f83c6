import { isProblem, type ActionRequest, type BetRequest, type Round } from 'pitboss/client';
import { Explained } from '../shared/explain';
import { wordFor, words } from '../words';
import type { LiveTable } from './live-table';
import { currentLobby } from './lobby';
import { readStack } from './stack';

/** The client adds a fresh seed. Naming the commitment proves that it was made before that seed was known. */
export function bet(live: LiveTable, bets: BetRequest['bets'], stack: string) {
  const shoeCommitment = live.standing.nextShoeCommitment ?? undefined;
  const shownRound = live.playback.newest?.id;
  const place = (tableVersion: number) =>
    live.api.bet(live.session.id, { bets, stack: readStack(stack), shoeCommitment, tableVersion });
  return live.send(async () => {
    live.news = null;
    return place(live.table.version).catch((error: unknown) => {
      const { roundId, tableVersion } = isProblem(error, 'table_changed') ? error.problem : {};
      // A shared round that opened before a change keeps its terms, and those are the ones on the felt.
      if (tableVersion && roundId && roundId === shownRound) return place(tableVersion);
      throw error;
    });
  });
}

export function act(live: LiveTable, round: Round, request: ActionRequest) {
  return live.send(() =>
    live.api.act(round.id, request).catch((error: unknown) => {
      if (!isProblem(error, 'decision_closed', 'round_finished')) throw error;
      live.follower.doubt(round.id);
      throw new Explained(words.decisions.tooLate(wordFor(words.actions, request.type)));
    }),
  );
}

export function takeBack(live: LiveTable, { id }: Round) {
  return live.send(() => live.api.delete('/v1/rounds/{id}/bets', { path: { id } }));
}

export function answerRealityCheck(live: LiveTable) {
  return live.send(async () => {
    const session = await live.api.post('/v1/sessions/{id}/reality-checks', {
      path: { id: live.session.id },
    });
    live.update({ session, realityCheckDue: false });
    // A read that was under way may bring the old time back.
    live.follower.refresh();
  });
}

/** Ends the session, and goes back to the lobby if there is one. */
export function leave(live: LiveTable) {
  return live.send(async () => {
    await live.api.delete('/v1/sessions/{id}', { path: { id: live.session.id } });
    live.end('left');
    const { lobbyUrl } = currentLobby();
    if (lobbyUrl) open(lobbyUrl, '_top');
  });
}
