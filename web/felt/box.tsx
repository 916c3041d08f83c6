import type { Scene, SceneBet } from 'pitboss/client';
import { money, shortMoney, signedMoney, toneOf, type Currency } from '../shared/money';
import { wordFor, words } from '../words';
import { Chip } from './chips';
import { Hand } from './hand';
import { nameOf } from './narration';
import { SideChips, SideResults, type SideStake } from './side-bets';

/** A box that the player may bet in. `amount` is what they have put there so far. */
export interface Offer {
  behind: boolean;
  amount: number | null;
  sideStakes: SideStake[];
  toggle: () => void;
}

interface Props {
  box: number;
  /** How many boxes the table has. */
  count: number;
  scene: Scene | null;
  currency: Currency;
  offer: Offer | undefined;
}

/** The room that a box needs for every card's corner to show, in cards' widths. */
export function widthOf(box: number, scene: Scene | null): number {
  const hands = scene?.boxes.find((dealt) => dealt.box === box)?.hands ?? [];
  return hands.reduce((width, { cards }) => width + 0.85 + 0.33 * Math.max(cards.length, 2), 0) || 0.9;
}

export function Box({ box, count, scene, currency, offer }: Props) {
  const hands = scene?.boxes.find((dealt) => dealt.box === box)?.hands ?? [];
  const bets = scene?.bets.filter((bet) => bet.box === box) ?? [];
  // Once a round has ended, its chips make room for the next bet.
  const riding = offer && scene?.finishedAt ? [] : bets;
  const chips = riding.map((bet) => <Chip key={bet.id} amount={onHands(bet)} currency={currency} />);
  // A hand tells of the viewer's own bet, or else of the one that plays it.
  const told = bets.find((bet) => bet.mine) ?? bets.find((bet) => !bet.behind);
  const openSideBets = told && riding.includes(told) ? told.sideBets.filter(({ open }) => open) : [];
  const sideChips = (
    <SideChips
      stakes={offer && offer.amount !== null ? offer.sideStakes : openSideBets}
      currency={currency}
    />
  );
  const dealt = hands.length > 0;
  const hasResults = dealt && !!told?.sideBets.length;
  const asked = (hand: number) =>
    scene?.decisions.some(
      (open) =>
        open.box === box && open.hand === hand && !['insurance', 'early_surrender'].includes(open.kind),
    );

  return (
    <div
      class={['box', dealt && 'dealt', hasResults && 'with-side-bets'].filter(Boolean).join(' ')}
      style={{ '--from-middle': box - (count + 1) / 2, '--width': widthOf(box, scene) }}
      role="group"
      aria-label={words.felt.box(box)}
      aria-hidden={!offer && bets.length === 0}
    >
      <div class="hands">
        {scene &&
          hands.map((hand) => {
            const stake = told?.hands.find((one) => one.hand === hand.hand);
            return (
              <div key={hand.hand} class="place" aria-current={asked(hand.hand) || undefined}>
                <Hand hand={hand} roundId={scene.id} bust={hand.status === 'bust'} />
                {stake && (
                  <Outcome
                    stake={stake}
                    charlie={hand.charlie}
                    currency={hands.length > 1 ? currency : null}
                  />
                )}
              </div>
            );
          })}
      </div>
      {offer ? (
        <button
          type="button"
          class="spot"
          aria-label={words.felt[offer.behind ? 'betBehind' : 'betIn'](box)}
          aria-pressed={offer.amount !== null}
          onClick={offer.toggle}
        >
          {chips}
          {offer.amount !== null && <Chip amount={offer.amount} currency={currency} />}
          {chips.length === 0 && offer.amount === null && box}
          {sideChips}
        </button>
      ) : (
        <div class="spot">
          {chips.length > 0
            ? [
                <span key="word" class="spoken">
                  {words.felt.staked}{' '}
                </span>,
                ...chips,
              ]
            : box}
          {sideChips}
        </div>
      )}
      <ul class="bettors">
        {bets.map((bet) => (
          <li key={bet.id}>
            <Bettor bet={bet} currency={currency} />
            {hasResults && bet === told && <SideResults bet={bet} currency={currency} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Side bets have chips of their own. */
const onHands = (bet: SceneBet) => bet.sideBets.reduce((rest, { amount }) => rest - amount, bet.staked);

interface OutcomeProps {
  stake: SceneBet['hands'][number];
  charlie: boolean;
  currency: Currency | null;
}

/** With a `currency` it gives the hand's own money too: its stake while it is open, and then its result. */
function Outcome({ stake, charlie, currency }: OutcomeProps) {
  const { outcome, returned } = stake;
  if (!outcome && !currency) return null;
  // A Charlie may beat a higher total, which a plain "Win" would not explain.
  const { outcomes } = words.felt;
  const names = charlie ? { ...outcomes, win: words.felt.charlie } : outcomes;
  return (
    <span class={`outcome ${outcome ?? 'open'}`}>
      {outcome ? wordFor(names, outcome) : <span class="spoken">{words.felt.staked}</span>}{' '}
      {currency && (
        <b>{outcome ? signedMoney(returned - stake.stake, currency) : money(stake.stake, currency)}</b>
      )}
    </span>
  );
}

function Bettor({ bet, currency }: { bet: SceneBet; currency: Currency }) {
  const net = bet.returned - bet.staked;
  const settled = bet.hands.every(({ outcome }) => outcome) && !bet.sideBets.some(({ open }) => open);
  return (
    <p class={bet.mine ? 'bettor mine' : 'bettor'}>
      <bdi>{nameOf(bet)}</bdi>
      {bet.behind && <small>{words.felt.behind}</small>}
      {bet.insurance && <small>{words.felt.insured(shortMoney(bet.insurance.amount, currency))}</small>}
      {settled && <b class={toneOf(net)}>{signedMoney(net, currency)}</b>}
    </p>
  );
}
