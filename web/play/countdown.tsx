import type { Pitboss } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';

/** A deadline further off than this, like a private table's day, is not worth a clock. */
const SHOWN_FROM_SECONDS = 120;

export function Countdown({ deadline, api }: { deadline: string; api: Pitboss }) {
  const secondsLeft = () => Math.max(0, Math.ceil((Date.parse(deadline) - api.now()) / 1000));
  const [left, setLeft] = useState(secondsLeft);
  const [whole] = useState(Math.min(left, SHOWN_FROM_SECONDS) || 1);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  if (left > SHOWN_FROM_SECONDS) return null;
  return (
    <span
      class={left <= 5 ? 'countdown bad' : 'countdown'}
      style={{ '--left': left / whole }}
      role="timer"
      aria-label={`${left} seconds left`}
    >
      {left}
    </span>
  );
}
