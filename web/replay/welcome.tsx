import { isUnanswered } from '../shared/explain';
import type { Loaded } from '../shared/use-loaded';

/** Stands where no round does. A read that got no answer is being repeated, so it still counts as work. */
export function Welcome({ of }: { of?: Loaded<unknown> }) {
  const busy = of !== undefined && (of.loading || isUnanswered(of.error));
  return (
    <section class="panel welcome stack" aria-busy={busy}>
      <h1>{busy ? 'Checking…' : 'Replay a round'}</h1>
      <p class="muted">
        This browser checks the signatures, plays the round again to check its payouts, and redoes the shuffle
        from the seeds. A receipt that you drop in is not uploaded, and needs no key.
      </p>
    </section>
  );
}
