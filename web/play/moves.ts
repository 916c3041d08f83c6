import { isProblem, type ActionRequest, type BetRequest, type Round } from 'pitboss/client';
import type { LiveTable } from './live-table';
import { readStack } from './stack';

/** The client adds a fresh seed. Naming the commitment proves that it was made before that seed was known. */
export function bet(live: LiveTable, bets: BetRequest['bets'], stack: string) {
  const shoeCommitment = live.standing.nextShoeCommitment ?? undefined;
  return live.send(() => {
    live.news = null;
    return live.api.bet(live.session.id, { bets, stack: readStack(stack), shoeCommitment });
  });
}

export function act(live: LiveTable, round: Round, request: ActionRequest) {
  return live.send(() =>
    live.api.act(round.id, request).catch((error: unknown) => {
      if (!isProblem(error, 'decision_closed', 'round_finished')) throw error;
      live.follower.doubt(round.id);
      throw new Error(`Your choice to ${request.type} came too late.`);
    }),
  );
}

export function takeBack(live: LiveTable, { id }: Round) {
  return live.send(() => live.api.delete('/v1/rounds/{id}/bets', { path: { id } }));
}

export function leave(live: LiveTable) {
  return live.send(async () => {
    await live.api.delete('/v1/sessions/{id}', { path: { id: live.session.id } });
    live.end('You have left the table.');
  });
}
