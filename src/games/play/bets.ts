import { assertBetting, playersShuffle } from '../../core/engine/betting';
import { assignBoxes } from '../../core/engine/boxes';
import type { Round } from '../../core/engine/round';
import { Problem } from '../../platform/problems/problem';
import { noteBetRequest } from './bet-requests';
import type { BetCommand, UnusedField } from './commands';
import { mostBalanceBefore } from './exact-sums';
import type { Seat } from './game-state';
import type { Move } from './move';
import { dealIfAllReady, openRound, run } from './rounds';
import { keepStack } from './shoes';
import { checkTableVersion } from './table-version';

/** Opens or joins a round with a seat's bets, and deals if that makes the table ready. */
export function placeBets(move: Move, seat: Seat, command: BetCommand): void {
  const { game } = move;
  const { sessionId, clientSeed, cut, stack } = command;
  move.readsTable = true;
  checkRequest(move, seat, command);

  const round = game.open?.round ?? openRound(move, command.newRoundId);
  move.unused = unusedFields(move, round, command);
  if (command.bets.length > 0) {
    const others = game.state.seats.flatMap((other) => (other === seat ? [] : (other.box ?? [])));
    const bets = assignBoxes(round, command.bets, { own: seat.box, others });
    run(move, { type: 'bet', sessionId, bets, clientSeed, cut });
    noteBetRequest(game, seat.playerId);
    move.mostBalance = mostBalanceBefore(round, sessionId);
  }
  if (stack?.length) keepStack(move, round, stack);
  seat.ready = command.ready || round.terms.seating === 'private';
  dealIfAllReady(move);
}

/** A seed and a cut are logged with their request's bets, and a round goes by its first cut and its first stack. */
function unusedFields(
  { game }: Move,
  round: Round,
  { bets, clientSeed, cut, stack, ready }: BetCommand,
): UnusedField[] {
  const unused: UnusedField[] = [];
  if (clientSeed !== null && bets.length === 0) unused.push('clientSeed');
  if (cut !== null && (bets.length === 0 || playersShuffle(round).cut !== null)) unused.push('cut');
  if (stack?.length && game.state.sealedStack) unused.push('stack');
  if (!ready && round.terms.seating === 'private') unused.push('ready');
  return unused;
}

function checkRequest(
  { game }: Move,
  seat: Seat,
  { bets, stack, shoeCommitment, tableVersion }: BetCommand,
): void {
  const { table, open, state } = game;
  if (stack && table.mode !== 'sandbox') {
    throw new Problem(
      'sandbox_only',
      'Only a sandbox table takes a stack. Leave it out, or play at a table in FUN.',
    );
  }
  if (open) assertBetting(open.round, seat.sessionId);
  if (bets.length === 0 && !game.hasBet(seat)) {
    throw Problem.invalid(
      '/bets',
      'bets must hold a bet. An empty list only sets ready, for a session that has one already.',
    );
  }
  if (tableVersion !== null && bets.length > 0) checkTableVersion(game, tableVersion);
  const nextShoeCommitment = state.next?.commitment;
  if (shoeCommitment !== null && shoeCommitment !== nextShoeCommitment) {
    const detail =
      'The next shoe has another commitment. Note the new one, choose a new client seed, and bet again.';
    throw new Problem('commitment_changed', detail, { nextShoeCommitment });
  }
}
