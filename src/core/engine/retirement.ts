import { choice, type ValueOf } from '../shapes';
import { PACK } from './cards';
import { sameRules, type Rules } from './rules';

export const retiredReason = choice([
  'machine',
  'cut_card',
  'too_few_cards',
  'rules_changed',
  'game_ended',
  'recovered',
]);
export type RetiredReason = ValueOf<typeof retiredReason>;

/** With fewer cards than this for each hand, the discards could come back and give the hole card away. */
const CARDS_KEPT_PER_HAND = 8;

/** Why a shoe is retired after a round that left it at `nextPosition`, if it is. */
export function retirementAfterRound(rules: Rules, nextPosition: number): RetiredReason | null {
  if (rules.dealing === 'machine') return 'machine';
  const cutCard = Math.floor((rules.penetration * rules.decks * PACK.length) / 100);
  return nextPosition >= cutCard ? 'cut_card' : null;
}

/** Why a shoe that has been dealt from cannot serve a deal to `boxesInPlay` boxes under `rules`, if it cannot. */
export function retirementBeforeDeal(
  shoe: { rules: Rules; nextPosition: number },
  rules: Rules,
  boxesInPlay: number,
): RetiredReason | null {
  const cardsLeft = shoe.rules.decks * PACK.length - shoe.nextPosition;
  if (cardsLeft < CARDS_KEPT_PER_HAND * (boxesInPlay + 1)) return 'too_few_cards';
  return sameRules(shoe.rules, rules) ? null : 'rules_changed';
}
