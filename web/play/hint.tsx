import { isProblem, type Decision, type Output, type Round } from 'pitboss/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { figure } from '../shared/money';
import { Failure } from '../shared/page';
import { useRequest } from '../shared/use-request';
import { wordFor, words } from '../words';
import type { LiveTable } from './live-table';

type Hint = ReturnType<typeof useHint>;

/** The service's advice on one decision, once the player asks. It is no move, so the player can act while it is awaited. */
export function useHint({ api, follower }: LiveTable, { id }: Round, decision: Decision) {
  const [value, setValue] = useState<Output<'get', '/v1/rounds/{id}/hint'>>();
  const { busy, error, send } = useRequest();
  const read = () => api.get('/v1/rounds/{id}/hint', { path: { id }, query: { decisionId: decision.id } });
  // Hints may have been switched off since the table was read.
  useEffect(() => void (isProblem(error, 'forbidden') && follower.refresh()), [error]);
  return { value, busy, error, ask: () => value ?? send(() => read().then(setValue)) };
}

export function HintButton({ hint }: { hint: Hint }) {
  return (
    <button type="button" class="quiet" aria-keyshortcuts="?" aria-busy={hint.busy} onClick={hint.ask}>
      {words.hint.ask}
      <kbd aria-hidden="true">?</kbd>
    </button>
  );
}

export function Advice({ hint: { value, busy, error } }: { hint: Hint }) {
  const say = words.hint;
  const advice = useRef<HTMLDivElement>(null);
  // On a phone on its side, the controls scroll.
  useEffect(() => void (value && advice.current?.scrollIntoView({ block: 'nearest' })), [value]);
  const values = Object.entries<number>(value?.expectedValues ?? {})
    .sort(([, one], [, other]) => other - one)
    .map(([action, mean]) => {
      const written = figure(mean, { minimumFractionDigits: 3, signDisplay: 'exceptZero' });
      return `${wordFor(words.actions, action)} ${written}`;
    });
  return (
    <div class="advice muted small" aria-live="polite" ref={advice}>
      {busy && words.help.calculating}
      {value && (
        <p>
          <b>{say.best(wordFor(words.actions, value.action))}</b> {say.basis}{' '}
          <span class="values">{say.values(values.join('; '))}</span>
        </p>
      )}
      <Failure error={error} />
    </div>
  );
}
