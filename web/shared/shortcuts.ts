/** Presses the button whose `aria-keyshortcuts` is the key that was typed, unless it was typed into a field or a dialog. */
export function pressShortcut(event: KeyboardEvent): void {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if ((event.target as Element).matches('input, select, textarea')) return;
  if (document.querySelector('dialog[open]')) return;
  const button = document.querySelector<HTMLButtonElement>(
    `button[aria-keyshortcuts="${CSS.escape(event.key)}" i]`,
  );
  if (!button) return;
  event.preventDefault();
  button.click();
}
