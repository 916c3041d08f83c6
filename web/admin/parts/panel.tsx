import type { ComponentChildren } from 'preact';
import { LoadFailure } from '../../shared/page';
import type { Loaded } from '../../shared/use-loaded';
import type { Change } from './confirmation';
import { useOffice } from './context';

export interface PanelProps {
  title: string;
  /** Beside the title: filters and buttons. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A titled part of a section. With `of`, it tells how that read is going. */
export function Panel({ title, aside, of, children }: PanelProps & { of?: Loaded<unknown> }) {
  return (
    <section class="panel stack" aria-label={title} aria-busy={of?.loading}>
      <div class="row apart">
        <h2>{title}</h2>
        {aside && <div class="row">{aside}</div>}
      </div>
      {of && <LoadFailure of={of} />}
      {of?.loading && of.value === undefined && <p class="muted">Reading…</p>}
      {children}
    </section>
  );
}

export function Heading({ title, aside, children }: PanelProps) {
  return (
    <header class="heading">
      <div>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {children && <p class="muted">{children}</p>}
      </div>
      {aside && <div class="row">{aside}</div>}
    </header>
  );
}

/** A button that leads to the confirmation of a change. */
export function Ask({ to, look, children }: { to: Change; look?: string; children: string }) {
  const { ask } = useOffice();
  return (
    <button class={look} aria-haspopup="dialog" onClick={() => ask(to)}>
      {children}
    </button>
  );
}

/** Figures with their names. */
export function Facts({ of, large }: { of: Record<string, ComponentChildren>; large?: boolean }) {
  return (
    <dl class={large ? 'facts large' : 'facts'}>
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
