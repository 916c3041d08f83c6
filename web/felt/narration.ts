import type { RoundEvent, Scene, SceneBet } from 'pitboss/client';
import { listStakes, stakeWithSideBets } from '../../src/core/engine/side-bets/registry';
import { money, type Currency } from '../shared/money';
import { lineName, sideBetTitle, wordFor, words } from '../words';
import { cardName } from './card';

export function nameOf(bet: SceneBet | undefined): string {
  return bet?.mine ? words.felt.you : (bet?.displayName ?? words.felt.player);
}

/** A hand goes by its box, and by its number too once the box is split. */
export function placeOf(box: number, hand: number, hands: number): string {
  return hands > 1 ? words.felt.hand(box, hand) : words.felt.box(box);
}

/** One event in a sentence, for a screen reader and the replay's log. `scene` is the round just after it. */
export function narrate(event: RoundEvent, scene: Scene, currency: Currency): string | null {
  const say = words.commentary;
  const bet = scene.bets.find(({ id }) => 'betId' in event && id === event.betId);
  const who = nameOf(bet);
  const whose = bet && scene.boxes.length > 1 ? say.inBox(who, bet.box) : who;
  const sum = (amount: number) => money(amount, currency);
  switch (event.type) {
    case 'round_opened':
      return say.opened;
    case 'bet_placed': {
      const placed = say.bet(who, sum(event.amount), event.box, event.behind);
      const sides = listStakes(event.sideBets).map(
        ({ kind, amount }) => `${sideBetTitle(kind)} ${sum(amount)}`,
      );
      return sides.length > 0 ? `${placed} ${say.sideStakes(sides.join('; '))}` : placed;
    }
    case 'bet_withdrawn':
      return say.withdrawn(sum(stakeWithSideBets(event)), event.box);
    case 'stake_added':
      return say.added(whose, sum(event.amount), wordFor(say.reasons, event.reason));
    case 'card_burned':
      return say.burned;
    case 'card_dealt':
    case 'card_revealed':
      return narrateCard(event.shoePosition, event.type === 'card_dealt' ? 'gets' : 'shows', scene);
    case 'action_taken':
      return say[event.timedOut ? 'timedOut' : 'chose'](whose, wordFor(words.actions, event.action));
    case 'hand_split':
      return say.split(event.box);
    case 'dealer_peeked':
      return say.peeked(event.blackjack);
    case 'insurance_settled':
      return say.insurance(whose, sum(event.returned));
    case 'side_bet_settled': {
      const result = event.line ? lineName(event.line) : wordFor(words.felt.outcomes, event.outcome);
      return say.sideBet(whose, sideBetTitle(event.kind), result, sum(event.returned));
    }
    case 'hand_settled': {
      const outcome = wordFor(words.felt.outcomes, event.outcome);
      const settled = say.settled(whose, event.hand, outcome, sum(event.returned));
      const hand = scene.boxes
        .find(({ box }) => box === bet?.box)
        ?.hands.find((one) => one.hand === event.hand);
      return hand?.charlie && event.outcome === 'win'
        ? `${settled} ${say.charlie(hand.cards.length)}`
        : settled;
    }
    case 'round_settled':
      return say.over;
    case 'round_voided':
      return say.void;
    default:
      return null;
  }
}

function narrateCard(shoePosition: number, verb: 'gets' | 'shows', scene: Scene): string | null {
  const say = words.commentary;
  const holders = [
    { holder: say.dealer, ...scene.dealer },
    ...scene.boxes.flatMap(({ box, hands }) =>
      hands.map((hand) => ({ holder: placeOf(box, hand.hand, hands.length), ...hand })),
    ),
  ];
  for (const { holder, cards, total } of holders) {
    const dealt = cards.find((one) => one.shoePosition === shoePosition);
    if (!dealt) continue;
    if (!dealt.card) return say.getsHidden(holder);
    return `${say[verb](holder, cardName(dealt.card))}${cards.length > 1 ? `: ${total}` : ''}.`;
  }
  return null;
}
