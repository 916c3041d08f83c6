import { Instance } from '../../bench/support/instance';

/** Starts the built server as child processes, and kills those that a test leaves running. */
export function useInstances() {
  const started: Instance[] = [];
  afterEach(() => Promise.all(started.splice(0).map((instance) => instance.kill())));
  return async (settings) => {
    const instance = await Instance.start(settings);
    started.push(instance);
    return instance;
  };
}
