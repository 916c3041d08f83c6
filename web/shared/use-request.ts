import { useState } from 'preact/hooks';

/** The requests of one form: one at a time, with the last one's failure. */
export function useRequest() {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const send = (request: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    request().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, error }),
    );
  };
  return { ...state, send };
}
