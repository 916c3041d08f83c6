import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { words } from '../words';
import { useConnection } from './connection';
import { explain, isUnanswered, type Wording } from './explain';
import { clockTime, dateAndTime } from './times';
import type { Loaded } from './use-loaded';
import './base.css';
import './controls.css';

/** Every page begins with this, so every page tells of a lost connection. */
export function Masthead({ home = true, children }: { home?: boolean; children?: ComponentChildren }) {
  return (
    <>
      <header class="masthead">
        {home && (
          <a class="brand" href="./">
            Pitboss
          </a>
        )}
        {children}
      </header>
      <ConnectionNotice />
    </>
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

interface FailureProps extends Wording {
  error: unknown;
  onRetry?: () => void;
  /** Another way on. */
  children?: ComponentChildren;
}

/** The one way to show a refusal or any other failure. */
export function Failure({ error, onRetry, children, ...wording }: FailureProps) {
  if (!error) return null;
  return (
    <p class="notice bad" role="alert">
      {explain(error, wording)} {children}
      {onRetry && (
        <button type="button" class="link" onClick={onRetry}>
          {words.trouble.tryAgain}
        </button>
      )}
    </p>
  );
}

/** Shows what went wrong with a read, and how old its value is if that could not be read again. */
export function LoadFailure({ of, ...wording }: Wording & { of: Loaded<unknown> }) {
  const { lost } = useConnection();
  // The masthead tells of an outage, once for the whole page.
  if (!of.error || (lost && isUnanswered(of.error))) return null;
  const age = of.readAt ? ` ${words.trouble.age(clockTime(of.readAt))}` : '';
  return <Failure error={explain(of.error, wording) + age} onRetry={of.reload} />;
}

function ConnectionNotice() {
  const { lost, heardAt } = useConnection();
  if (!lost) return null;
  return (
    <p class="notice outage" role="alert">
      {words.trouble.lost} {heardAt && words.trouble.age(clockTime(heardAt))}
    </p>
  );
}

export function Time({ at, style = 'medium' }: { at: string; style?: 'medium' | 'clock' }) {
  return (
    <time dateTime={at} title={at}>
      {style === 'clock' ? clockTime(at) : dateAndTime(at, style)}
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
