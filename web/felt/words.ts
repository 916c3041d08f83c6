import type { RoundEvent, Scene, SceneBet } from 'pitboss/client';
import { money, type Currency } from '../shared/money';
import { cardName } from './card';

export const OUTCOME_WORDS: Record<string, string> = {
  win: 'Win',
  blackjack: 'Blackjack',
  push: 'Push',
  refunded: 'Refunded',
  void: 'Void',
  surrender: 'Surrender',
  lose: 'Lose',
  bust: 'Bust',
};

export function nameOf(bet: SceneBet | undefined): string {
  return bet?.mine ? 'You' : (bet?.displayName ?? 'Player');
}

/** One event in a sentence, for a screen reader and the replay's log. `scene` is the round just after it. */
export function narrate(event: RoundEvent, scene: Scene, currency: Currency): string | null {
  const bet = scene.bets.find(({ id }) => 'betId' in event && id === event.betId);
  const who = nameOf(bet);
  const whose = scene.boxes.length > 1 ? `${who} (box ${bet?.box})` : who;
  const sum = (amount: number) => money(amount, currency);
  switch (event.type) {
    case 'round_opened':
      return 'Betting opens.';
    case 'bet_placed':
      return `${who} bet ${sum(event.amount)} ${event.behind ? 'behind' : 'in'} box ${event.box}.`;
    case 'bet_withdrawn':
      return `A bet of ${sum(event.amount)} left box ${event.box}.`;
    case 'stake_added':
      return `${whose} added ${sum(event.amount)} for the ${event.reason}.`;
    case 'card_burned':
      return 'One card is burned.';
    case 'card_dealt':
    case 'card_revealed':
      return narrateCard(event.shoePosition, event.type === 'card_dealt' ? 'gets' : 'shows', scene);
    case 'action_taken':
      return event.timedOut
        ? `${whose} ran out of time: ${event.action}.`
        : `${whose} chose to ${event.action}.`;
    case 'hand_split':
      return `Box ${event.box} is split.`;
    case 'dealer_peeked':
      return `The dealer peeks: ${event.blackjack ? 'blackjack' : 'no blackjack'}.`;
    case 'insurance_settled':
      return `${whose}: insurance returns ${sum(event.returned)}.`;
    case 'hand_settled':
      return `${whose}, hand ${event.hand}: ${event.outcome}, ${sum(event.returned)} returned.`;
    case 'round_settled':
      return 'The round is over.';
    case 'round_voided':
      return 'The round is void.';
    default:
      return null;
  }
}

function narrateCard(shoePosition: number, verb: string, scene: Scene): string | null {
  const holders = [
    { holder: 'The dealer', ...scene.dealer },
    ...scene.boxes.flatMap(({ box, hands }) =>
      hands.map((hand) => ({
        holder: `Box ${box}${hands.length > 1 ? `, hand ${hand.hand}` : ''}`,
        ...hand,
      })),
    ),
  ];
  for (const { holder, cards, total } of holders) {
    const dealt = cards.find((one) => one.shoePosition === shoePosition);
    if (!dealt) continue;
    const card = dealt.card ? `the ${cardName(dealt.card)}` : cardName(null);
    return `${holder} ${verb} ${card}${dealt.card && cards.length > 1 ? `: ${total}` : ''}.`;
  }
  return null;
}
