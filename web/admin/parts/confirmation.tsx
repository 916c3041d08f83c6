import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { randomHex } from '../../../src/client/retry';
import { explain, isInDoubt, type Wording } from '../../shared/explain';
import { Failure, submitted } from '../../shared/page';
import { useOffice } from './context';
import { ShownOnce, type Secret } from './secret';
import { useLeaveWarning } from './use-leave-warning';

export type Fields = Record<string, string>;

/** Something that staff are about to do. */
export interface Change {
  title: string;
  /** What will follow from it. */
  about: ComponentChildren;
  fields?: ComponentChildren;
  button: string;
  /** Whether it takes something away from somebody. */
  grave?: boolean;
  wording?: Wording | ((fields: Fields) => Wording);
  /** Called again with the same values after a lost answer, so it must make the same request from them. */
  send: (fields: Fields, idempotencyKey: string, confirmedAt: number) => Promise<unknown>;
  /** What is said once it is made. */
  done: string;
  /** What to do with the `secret` that the answer may hold. */
  secretAdvice?: string;
}

/** What the dialog shows of an answer. */
interface Answer {
  secret?: string;
  warnings?: { detail: string }[];
}

type Step =
  | { type: 'asking'; refusal?: string }
  | { type: 'sending' }
  | { type: 'in doubt'; sent: Parameters<Change['send']> }
  | ({ type: 'secret' } & Secret);

interface Props {
  change: Change;
  /** The change was made, with the words for that, or it may have been. */
  onSent: (done?: string) => void;
  onClose: () => void;
}

/** Asks before a change, and makes it once however often it must be sent. */
export function Confirmation({ change, onSent, onClose }: Props) {
  const { api } = useOffice();
  const dialog = useRef<HTMLDialogElement>(null);
  const [step, setStep] = useState<Step>({ type: 'asking' });
  useLayoutEffect(() => dialog.current?.showModal(), []);

  // Once something is sent, only a button closes the dialog: Escape or Back would lose its outcome.
  const asking = step.type === 'asking';
  useLeaveWarning(!asking);
  const close = () => {
    dialog.current?.close();
    onClose();
  };
  useLayoutEffect(() => {
    if (asking) addEventListener('hashchange', close);
    return () => removeEventListener('hashchange', close);
  }, [asking]);

  // A control that is disabled loses the focus, so it comes back after each failure.
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (step.type === 'in doubt' || (step.type === 'asking' && step.refusal)) button.current?.focus();
  }, [step]);

  const send = async (typed: Fields) => {
    const sent: Parameters<Change['send']> =
      step.type === 'in doubt' ? step.sent : [typed, randomHex(), api.now()];
    setStep({ type: 'sending' });
    try {
      const { secret, warnings = [] } = ((await change.send(...sent)) ?? {}) as Answer;
      if (secret) setStep({ type: 'secret', secret, advice: change.secretAdvice });
      else close();
      onSent([change.done, ...warnings.map(({ detail }) => detail)].join(' '));
    } catch (error) {
      const wording = typeof change.wording === 'function' ? change.wording(sent[0]) : change.wording;
      setStep(
        isInDoubt(error) ? { type: 'in doubt', sent } : { type: 'asking', refusal: explain(error, wording) },
      );
      // A refusal often means that the page is out of date.
      onSent();
    }
  };

  return (
    <dialog
      class="confirmation panel"
      ref={dialog}
      aria-labelledby="confirmation"
      onCancel={(event) => !asking && event.preventDefault()}
      // A browser may close it on a second Escape all the same.
      onClose={() => (asking ? onClose() : dialog.current?.showModal())}
    >
      <div class="stack">
        {/* The focus starts here, so that a second Enter confirms nothing. */}
        <h2 id="confirmation" tabIndex={-1} autofocus>
          {change.title}
        </h2>
        {step.type === 'secret' ? (
          <ShownOnce {...step} onStored={close} />
        ) : (
          <form class="stack" onSubmit={submitted(send)}>
            <p class="muted">{change.about}</p>
            {change.fields && (
              <fieldset class="stack" disabled={!asking}>
                {change.fields}
              </fieldset>
            )}
            {step.type === 'asking' && <Failure error={step.refusal} />}
            {step.type === 'in doubt' && (
              <p class="notice" role="alert">
                No clear answer came, so this may be done or not. It is safe to send it again.
              </p>
            )}
            <div class="row">
              <button
                ref={button}
                class={change.grave ? 'grave' : 'primary'}
                disabled={step.type === 'sending'}
              >
                {{ asking: change.button, sending: 'Sending…', 'in doubt': 'Send it again' }[step.type]}
              </button>
              <button type="button" class="quiet" disabled={step.type === 'sending'} onClick={close}>
                {step.type === 'in doubt' ? 'Close without knowing' : 'Cancel'}
              </button>
            </div>
          </form>
        )}
      </div>
    </dialog>
  );
}
