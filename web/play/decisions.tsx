import type { Action, Decision, Round } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { placeOf } from '../felt/narration';
import { fromDecimal, money, toDecimal } from '../shared/money';
import { wordFor, words } from '../words';
import { Advice, HintButton, useHint } from './hint';
import type { LiveTable } from './live-table';
import { act } from './moves';
import './decisions.css';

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
  const hint = useHint(live, round, decision);
  const { maxAmount = 0 } = decision;
  /** The action whose stake the player may lower, if there is one. */
  const sized = maxAmount > 0 && (decision.kind === 'insurance' ? 'insure' : 'double');
  const [text, setText] = useState(toDecimal(maxAmount, table));
  const amount = fromDecimal(text, table) ?? 0;
  const fits = amount > 0 && amount <= maxAmount;
  const answer = (type: Action) =>
    void act(live, round, {
      decisionId: decision.id,
      type,
      amount: type === sized ? amount : undefined,
    });
  return (
    <div class="decision" role="group" aria-labelledby="question">
      {decision.actions?.map((action) => (
        <button
          key={action}
          class={`action ${action}${action === hint.value?.action ? ' advised' : ''}`}
          aria-keyshortcuts={KEYS[action]}
          disabled={live.busy || (action === sized && !fits)}
          onClick={() => answer(action)}
        >
          {wordFor(words.actions, action)}
          <kbd aria-hidden="true">{KEYS[action]?.toUpperCase()}</kbd>
        </button>
      ))}
      <div class={sized ? 'question with-amount' : 'question'}>
        <p id="question" class="muted small">
          {questionOf(round, decision)}
        </p>
        {sized && (
          <label class="sized small">
            {words.decisions[sized === 'insure' ? 'insurance' : 'doubleFor']}
            <input
              aria-invalid={!fits}
              inputMode="decimal"
              autocomplete="off"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
        )}
        {table.hints && <HintButton hint={hint} />}
      </div>
      {sized && !fits && (
        <p class="hint bad small" role="alert">
          {words.trouble.range(money(1, table), money(maxAmount, table), null)}
        </p>
      )}
      {table.hints && <Advice hint={hint} />}
    </div>
  );
}

function questionOf(round: Round, { kind, betId, box, hand }: Decision): string {
  const say = words.decisions;
  const amount = round.bets.find(({ id }) => id === betId)?.amount ?? 0;
  const stake = money(amount, round);
  const hands = round.boxes.find((one) => one.box === box)?.hands ?? [];
  const { total = 0, soft } = hands.find((one) => one.hand === hand) ?? {};
  const upcard = round.dealer.total === 11 ? words.cards.ranks.A : String(round.dealer.total);
  const play = say.play(soft ? words.felt.soft(total) : String(total), upcard);
  const questions = {
    play,
    insurance: say.insure,
    early_surrender: say.surrenderEarly(play, money(amount / 2, round)),
    follow_double: say.followDouble(stake),
    follow_split: say.followSplit(stake),
  };
  return `${placeOf(box, hand, kind === 'play' ? hands.length : 1)}: ${wordFor(questions, kind)}`;
}
