import { useEffect, useRef, useState } from 'preact/hooks';
import { onReconnect } from './connection';
import { isUnanswered } from './explain';

const RETRY_AFTER_MS = 5000;

interface State<Value> {
  value?: Value;
  /** With a value too, it means that the value is stale. */
  error?: unknown;
  /** When the value was read. */
  readAt?: string;
  /** True until the present inputs have an answer. The last inputs' value stays meanwhile. */
  loading: boolean;
}

export interface Loaded<Value> extends State<Value> {
  reload: () => void;
}

/**
 * What `load` gives, read again when `inputs` change; a late answer is dropped. A read that gets no answer is
 * repeated until it does. With `refreshMs` it is repeated that often while the tab is in view.
 */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  { refreshMs }: { refreshMs?: number } = {},
): Loaded<Value> {
  const [state, setState] = useState<State<Value>>({ loading: true });
  const reload = useRef(() => {});
  useEffect(() => {
    let latest = 0;
    let answered = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let last: Pick<State<Value>, 'value' | 'readAt'> = {};
    const read = async () => {
      clearTimeout(timer);
      const turn = ++latest;
      const outcome = await load().then(
        (value) => ({ value, readAt: new Date().toISOString() }),
        (error: unknown) => ({ error }),
      );
      if (turn !== latest) return;
      if ('value' in outcome) last = outcome;
      answered = !('error' in outcome && isUnanswered(outcome.error));
      setState({ ...last, ...outcome, loading: false });
      const pauseMs = answered ? refreshMs : RETRY_AFTER_MS;
      if (pauseMs) timer = setTimeout(catchUp, pauseMs);
    };
    const catchUp = () => void (!document.hidden && (refreshMs || !answered) && read());
    reload.current = () => void read();
    setState(({ value }) => ({ value, loading: true }));
    void read();
    const stopListening = onReconnect(catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      latest++;
      reload.current = () => {};
      clearTimeout(timer);
      stopListening();
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, [...inputs, refreshMs]);
  return { ...state, reload: () => reload.current() };
}
