import type { Pitboss } from 'pitboss/client';
import { useEffect, useReducer } from 'preact/hooks';

/** The service's time. The component is drawn again four times a second, until the time `until`. */
export function useNow(api: Pitboss, until = Infinity): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const now = api.now();
  const running = now < until;
  useEffect(() => {
    const timer = running ? setInterval(redraw, 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return now;
}
