import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../words';
import './sheet.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog over the table. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="sheet panel" ref={dialog} aria-label={title} onClose={onClose}>
      <div class="row apart">
        {/* The focus starts here, so that a key that was meant for the table answers nothing. */}
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        <button class="quiet" onClick={() => dialog.current?.close()}>
          {words.bar.close}
        </button>
      </div>
      <div class="stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
