import type { Command, NewBet } from './commands';
import type { Dealer } from './dealer';
import type { Fact } from './events';
import { Refusal } from './refusal';
import { hasBet, isFinished, type Round } from './round';
import { voidRound } from './settlement';
import { checkSideBets } from './side-bets/limits';
import { listStakes, type SideStakes } from './side-bets/registry';

export function assertBetting(round: Round, sessionId: string): void {
  if (round.status === 'betting') return;
  if (isFinished(round))
    throw new Refusal('round_finished', 'This round has ended. Bet again to open the next.');
  throw hasBet(round, sessionId)
    ? new Refusal(
        'round_in_progress',
        'The cards are out and your bets stand. Play this round to its end first.',
        { roundId: round.id },
      )
    : new Refusal('betting_closed', 'The cards are out. Bet when this round has ended.', {
        roundId: round.id,
      });
}

export function placeBets(dealer: Dealer, { sessionId, bets, clientSeed, cut }: Command<'bet'>): void {
  const { round } = dealer;
  assertBetting(round, sessionId);
  for (let i = 0; i < bets.length; i++) checkBet(round, sessionId, bets[i]!, i, bets);
  const request = round.lastRequest + 1;
  for (let i = 0; i < bets.length; i++) {
    const { betId, box, behind, amount, sideBets } = bets[i]!;
    const fact: Fact<'bet_placed'> = {
      type: 'bet_placed',
      betId,
      sessionId,
      box,
      behind,
      amount,
      request,
      clientSeed,
      cut,
    };
    dealer.takeBet(sideBets ? withSideBets(fact, listStakes(sideBets)) : fact);
  }
}

/** A fact names side bets only if there are any. */
function withSideBets<Of extends { sideBets?: SideStakes }>(
  fact: Of,
  list: readonly { kind: string; amount: number }[],
): Of {
  if (list.length > 0) fact.sideBets = Object.fromEntries(list.map(({ kind, amount }) => [kind, amount]));
  return fact;
}

function checkBet(
  round: Round,
  sessionId: string,
  bet: NewBet,
  index: number,
  request: readonly NewBet[],
): void {
  const { rules, minBet, maxBet, betStep } = round.terms;
  const { box, amount } = bet;
  if (!Number.isInteger(box) || box < 1 || box > rules.boxes) {
    throw Refusal.invalid(
      `/bets/${index}/box`,
      `This table has boxes 1 to ${rules.boxes}; choose one of them.`,
    );
  }
  if (!(amount >= minBet && amount <= maxBet && amount % betStep === 0)) {
    const detail = `Bet a multiple of ${betStep} from ${minBet} to ${maxBet}, in the currency's smallest unit.`;
    throw new Refusal('bet_out_of_limits', detail, { minBet, maxBet, betStep });
  }
  if (bet.sideBets) checkSideBets(round.terms, bet.sideBets, index);

  let betsInBox = 0;
  let ownBoxes = index;
  let ownInBox = index > 0 && request.findIndex((other) => other.box === box) < index;
  for (let i = 0; i < round.bets.length; i++) {
    const other = round.bets[i]!;
    if (other.box === box) betsInBox++;
    if (other.sessionId === sessionId) ownBoxes++;
    ownInBox ||= other.box === box && other.sessionId === sessionId;
  }
  if (ownInBox) throw new Refusal('already_bet', `You already have a bet in box ${box}. Choose another box.`);
  if (!bet.behind && betsInBox > 0) {
    throw new Refusal(
      'box_taken',
      `Box ${box} has a front bet. Choose another box, or bet behind where allowed.`,
    );
  }
  if (bet.behind && betsInBox === 0) {
    throw new Refusal(
      'no_front_bet',
      `Box ${box} has no front bet to play behind. Wait for one, or bet in front.`,
    );
  }
  if (betsInBox >= rules.maxBetsPerBox) {
    throw new Refusal(
      'box_full',
      `Box ${box} takes no more bets (at most ${rules.maxBetsPerBox}). Choose another box.`,
    );
  }
  if (ownBoxes >= rules.maxBoxesPerPlayer) throw tooManyBoxes(round);
}

export function tooManyBoxes(round: Round): Refusal {
  const most = round.terms.rules.maxBoxesPerPlayer;
  return new Refusal(
    'too_many_boxes',
    `A player bets in at most ${most} of this table's boxes. Place fewer bets.`,
  );
}

/** Takes back a session's bets, and with each front bet the bets behind it. */
export function withdrawBets(dealer: Dealer, { sessionId }: Command<'withdraw'>): void {
  const { round } = dealer;
  assertBetting(round, sessionId);
  const vacated = round.bets
    .filter((bet) => bet.sessionId === sessionId && !bet.behind)
    .map((bet) => bet.box);
  const leaving = round.bets.filter((bet) => bet.sessionId === sessionId || vacated.includes(bet.box));
  for (const { id, sessionId, box, behind, amount, sideBets } of leaving) {
    const fact: Fact<'bet_withdrawn'> = { type: 'bet_withdrawn', betId: id, sessionId, box, behind, amount };
    dealer.note(withSideBets(fact, sideBets));
  }
  if (round.bets.length === 0) voidRound(dealer, 'no_bets');
}

/** The players' part in the shuffle, if this round opens a shoe: one seed for each request with a bet left. */
export function playersShuffle(round: Round): { clientSeeds: string[]; cut: number | null } {
  const requests = round.bets.filter((bet, index) => bet.request !== round.bets[index - 1]?.request);
  return {
    clientSeeds: requests.flatMap((bet) => bet.clientSeed ?? []),
    cut: requests.find((bet) => bet.cut !== null)?.cut ?? null,
  };
}
