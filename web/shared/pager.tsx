import { words } from '../words';

interface Props {
  /** The cursors that led to the page on screen. */
  cursors: string[];
  next: string | null | undefined;
  onChange: (cursors: string[]) => void;
}

export function Pager({ cursors, next, onChange }: Props) {
  if (cursors.length === 0 && !next) return null;
  return (
    <div class="row apart">
      <button class="quiet" disabled={cursors.length === 0} onClick={() => onChange(cursors.slice(0, -1))}>
        {words.pager.newer}
      </button>
      <button class="quiet" disabled={!next} onClick={() => next && onChange([...cursors, next])}>
        {words.pager.older}
      </button>
    </div>
  );
}
