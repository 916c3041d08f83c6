import type { Pitboss } from 'pitboss/client';
import { useEffect, useReducer } from 'preact/hooks';

export const useRedraw = () => useReducer<number, void>((count) => count + 1, 0)[1];

/** The service's time. The component is drawn again four times a second, until the time `until`. */
export function useNow(api: Pitboss, until = Infinity): number {
  const redraw = useRedraw();
  const now = api.now();
  const running = now < until;
  useEffect(() => {
    const timer = running ? setInterval(redraw, 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return now;
}

/** A timer fires at once if it is set much further ahead than this. */
const LONGEST_TIMER_MS = 2 ** 30;

/** Has the component drawn again when `time` has come, by the service's clock. */
export function useAlarm(api: Pitboss, time: string | null | undefined): void {
  const redraw = useRedraw();
  const waitMs = time ? Date.parse(time) - api.now() : 0;
  useEffect(() => {
    const timer = waitMs > 0 ? setTimeout(redraw, Math.min(waitMs, LONGEST_TIMER_MS)) : undefined;
    return () => clearTimeout(timer);
  });
}
