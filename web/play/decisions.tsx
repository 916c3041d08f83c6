import type { Action, Decision, Round } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { placeOf } from '../felt/words';
import { fromDecimal, money, toDecimal } from '../shared/money';
import { wordFor, words } from '../words';
import type { LiveTable } from './live-table';
import { act } from './moves';

const KEYS: Record<string, string> = {
  hit: 'h',
  stand: 's',
  double: 'd',
  split: 'p',
  surrender: 'r',
  insure: 'i',
  follow: 'f',
  decline: 'n',
};

/** The page knows no rules: it makes one button for each action that the service lists. */
export function Decisions({ live, round }: { live: LiveTable; round: Round }) {
  const decision = round.decisions.find(({ actions }) => actions);
  return decision ? <Buttons key={decision.id} live={live} round={round} decision={decision} /> : null;
}

function Buttons({ live, round, decision }: { live: LiveTable; round: Round; decision: Decision }) {
  const { table } = live;
  // On a phone, a full table is taller than the screen.
  useEffect(
    () => void document.querySelector('.place[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [],
  );
  const [text, setText] = useState(toDecimal(decision.maxAmount ?? 0, table));
  const amount = fromDecimal(text, table);
  const answer = (type: Action) =>
    void act(live, round, {
      decisionId: decision.id,
      type,
      ...(type === 'insure' && amount ? { amount } : {}),
    });
  return (
    <div class="decision" role="group" aria-labelledby="question">
      <p id="question" class="hint muted small">
        {questionOf(round, decision)}
      </p>
      {decision.kind === 'insurance' && (
        <input
          aria-label={words.decisions.insurance}
          aria-invalid={!amount}
          inputMode="decimal"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      )}
      {decision.actions?.map((action) => (
        <button
          key={action}
          class={`action ${action}`}
          aria-keyshortcuts={KEYS[action]}
          disabled={live.busy || (action === 'insure' && !amount)}
          onClick={() => answer(action)}
        >
          {wordFor(words.actions, action)}
          <kbd aria-hidden="true">{KEYS[action]?.toUpperCase()}</kbd>
        </button>
      ))}
    </div>
  );
}

function questionOf(round: Round, { kind, betId, box, hand }: Decision): string {
  const say = words.decisions;
  const stake = money(round.bets.find(({ id }) => id === betId)?.amount ?? 0, round);
  const hands = round.boxes.find((one) => one.box === box)?.hands ?? [];
  const { total = 0, soft } = hands.find((one) => one.hand === hand) ?? {};
  const upcard = round.dealer.total === 11 ? words.cards.ranks.A : String(round.dealer.total);
  const questions = {
    play: say.play(soft ? words.felt.soft(total) : String(total), upcard),
    insurance: say.insure,
    early_surrender: say.surrenderEarly,
    follow_double: say.followDouble(stake),
    follow_split: say.followSplit(stake),
  };
  return `${placeOf(box, hand, kind === 'play' ? hands.length : 1)}: ${wordFor(questions, kind)}`;
}
