import type { Action, Decision, Round } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { fromDecimal, money, toDecimal } from '../shared/money';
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
  const stake = money(round.bets.find(({ id }) => id === decision.betId)?.amount ?? 0, table);
  const hands = round.boxes.find(({ box }) => box === decision.box)?.hands ?? [];
  const hand = hands.find(({ hand }) => hand === decision.hand);
  const questions: Record<string, string> = {
    play: `${hand?.soft ? 'soft ' : ''}${hand?.total} against the dealer's ${round.dealer.total === 11 ? 'ace' : round.dealer.total}`,
    insurance: 'insure against a dealer blackjack?',
    follow_double: `the player in front doubles. Follow with ${stake}?`,
    follow_split: `the player in front splits. Follow with ${stake}?`,
  };
  return (
    <div class="decision" role="group" aria-labelledby="question">
      <p id="question" class="hint muted small">
        Box {decision.box}
        {hands.length > 1 && decision.kind === 'play' && `, hand ${decision.hand}`}:{' '}
        {questions[decision.kind] ?? decision.kind}
      </p>
      {decision.kind === 'insurance' && (
        <input
          aria-label="Insurance"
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
          {action.replace(/^./, (letter) => letter.toUpperCase())}
          <kbd aria-hidden="true">{KEYS[action]?.toUpperCase()}</kbd>
        </button>
      ))}
    </div>
  );
}
