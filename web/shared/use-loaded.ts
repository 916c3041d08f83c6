import { useEffect, useState } from 'preact/hooks';

interface Loaded<Value> {
  value?: Value;
  error?: unknown;
  loading: boolean;
}

/** What `load` gives, read again when `inputs` change. The last value stays meanwhile; a late one is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value>>({ loading: true });
  useEffect(() => {
    let wanted = true;
    setState(({ value }) => ({ value, loading: true }));
    load().then(
      (value) => wanted && setState({ value, loading: false }),
      (error: unknown) => wanted && setState({ error, loading: false }),
    );
    return () => void (wanted = false);
  }, inputs);
  return state;
}
