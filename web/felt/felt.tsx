import type { Rules, Scene } from 'pitboss/client';
import type { Currency } from '../shared/money';
import { words } from '../words';
import { Box, widthOf, type Offer } from './box';
import { useCardFlight } from './flight';
import { Hand } from './hand';
import { netOf, ownBets } from './sums';
import './felt.css';
import './pieces.css';

interface Props {
  rules: Rules;
  currency: Currency;
  scene: Scene | null;
  offers?: Map<number, Offer>;
}

/** The table as the players see it, with first base on their right. */
export function Felt({ rules, currency, scene, offers }: Props) {
  const felt = useCardFlight();
  // A finished round stays in view even if the table has since lost one of its boxes.
  const count = Math.max(rules.boxes, ...(scene?.bets.map((bet) => bet.box) ?? []));
  const boxes = Array.from({ length: count }, (_, index) => index + 1);
  const crowd = boxes.reduce((width, box) => width + widthOf(box, scene), 0);
  return (
    <section class="rail" aria-label={words.felt.table}>
      <div class={isWon(scene) ? 'felt won' : 'felt'} ref={felt}>
        <div class="shoe" aria-hidden="true">
          <span class="card back" />
        </div>
        <div class="dealer" role="group" aria-label={words.felt.dealer}>
          {scene && <Hand hand={scene.dealer} roundId={scene.id} bust={scene.dealer.total > 21} />}
        </div>
        <Lettering rules={rules} />
        <div class="boxes" style={{ '--crowd': crowd }}>
          {boxes.map((box) => (
            <Box
              key={box}
              box={box}
              count={count}
              scene={scene}
              currency={currency}
              offer={offers?.get(box)}
            />
          ))}
        </div>
      </div>
    </section>
  );
}

/** Only a round that returned more than its stake is celebrated. For somebody who watches, that is all the stakes. */
function isWon(scene: Scene | null): boolean {
  const own = ownBets(scene);
  return !!scene?.finishedAt && netOf(own.length > 0 ? own : scene.bets) > 0;
}

export const oddsOf = (rules: Rules) => rules.blackjackPays.split(':') as [win: string, per: string];

function Lettering({ rules }: { rules: Rules }) {
  const pays = words.felt.blackjackPays(...oddsOf(rules));
  const house = [
    rules.dealerHitsSoft17 ? words.felt.hitsSoft17 : words.felt.standsOn17,
    ...(rules.insurance === 'none' ? [] : [words.felt.insurancePays]),
  ].join('  ·  ');
  return (
    <svg class="lettering" viewBox="0 0 600 100" role="img" aria-label={`${pays}. ${house}.`}>
      <path id="upper-arc" d="M40-8Q300 78 560-8" />
      <path id="lower-arc" d="M20 20Q300 118 580 20" />
      <path class="band" d="M24 3Q300 98 576 3L586 28Q300 131 14 28z" />
      <text class="pays">
        <textPath href="#upper-arc" startOffset="50%">
          {pays}
        </textPath>
      </text>
      <text>
        <textPath href="#lower-arc" startOffset="50%">
          {house}
        </textPath>
      </text>
    </svg>
  );
}
