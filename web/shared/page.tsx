import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { isProblem } from 'pitboss/client';
import './base.css';
import './controls.css';

export function Masthead({ children }: { children?: ComponentChildren }) {
  return (
    <header class="masthead">
      <a class="brand" href="/">
        Pitboss
      </a>
      {children}
    </header>
  );
}

/** A control with its label. `children` is given the id that ties the two. */
export function Field({ label, children }: { label: string; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function explain(error: unknown): string {
  if (isProblem(error)) return error.problem.errors?.map(({ detail }) => detail).join(' ') || error.message;
  if (error instanceof TypeError && /fetch|load failed/i.test(error.message)) {
    return 'The service cannot be reached. Check the connection, then try again.';
  }
  return error instanceof Error ? error.message : String(error);
}

export function Failure({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="notice bad" role="alert">
      {explain(error)}
    </p>
  );
}

export function Time({ at, style = 'medium' }: { at: string; style?: 'medium' | 'clock' }) {
  const dateStyle = style === 'clock' ? undefined : style;
  return (
    <time dateTime={at} title={at}>
      {new Date(at).toLocaleString(undefined, { dateStyle, timeStyle: 'medium' })}
    </time>
  );
}

/** A form's submit handler that is given the form's fields as text. */
export function submitted(handle: (fields: Record<string, string>) => unknown) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget as HTMLFormElement)];
    void handle(Object.fromEntries(entries.map(([name, value]) => [name, (value as string).trim()])));
  };
}
