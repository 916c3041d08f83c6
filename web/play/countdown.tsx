import type { Pitboss } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { words } from '../words';
import { useNow } from './use-now';

/** A deadline further off than this, like a private table's day, is not worth a clock. */
const SHOWN_FROM_SECONDS = 120;

export function Countdown({ deadline, api }: { deadline: string; api: Pitboss }) {
  const end = Date.parse(deadline);
  const left = Math.max(0, Math.ceil((end - useNow(api, end)) / 1000));
  const [whole] = useState(Math.min(left, SHOWN_FROM_SECONDS) || 1);
  if (left > SHOWN_FROM_SECONDS) return null;
  return (
    <span
      class={left <= 5 ? 'countdown bad' : 'countdown'}
      style={{ '--left': left / whole }}
      role="timer"
      aria-label={words.prompt.secondsLeft(left)}
    >
      {left}
    </span>
  );
}
