import { words } from '../words';
import type { Loaded } from './use-loaded';

interface Props {
  of: Loaded<{ nextCursor: string | null }>;
  /** The cursors that led to that page. */
  cursors: string[];
  onChange: (cursors: string[]) => void;
}

export function Pager({ of, cursors, onChange }: Props) {
  const next = of.value?.nextCursor;
  if (cursors.length === 0 && !next) return null;
  // Until a page has come, `next` is still that of the one before.
  const turn = (to: string[]) => of.loading || onChange(to);
  return (
    <div class="row apart">
      <button class="quiet" disabled={cursors.length === 0} onClick={() => turn(cursors.slice(0, -1))}>
        {words.pager.newer}
      </button>
      <button class="quiet" disabled={!next} onClick={() => next && turn([...cursors, next])}>
        {words.pager.older}
      </button>
    </div>
  );
}
