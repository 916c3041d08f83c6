import { useEffect, useRef, useState } from 'preact/hooks';
import { Field } from '../../shared/page';

export interface Secret {
  secret: string;
  advice: string | undefined;
}

/** A new secret. The page keeps it nowhere else. */
export function ShownOnce({ secret, advice, onStored }: Secret & { onStored: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  useEffect(() => input.current?.focus(), []);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(secret);
      setCopied('Copied.');
    } catch {
      // A page on plain HTTP has no clipboard.
      input.current?.focus();
      setCopied('This browser did not copy it. It is selected: copy it yourself.');
    }
  };
  return (
    <>
      <p class="notice">This secret is shown only now. {advice}</p>
      <Field label="Secret">
        {(id) => (
          <input
            id={id}
            ref={input}
            class="secret"
            readOnly
            value={secret}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      <div class="row">
        <button class="primary" onClick={() => void copy()}>
          Copy
        </button>
        <button onClick={onStored}>I have stored it</button>
        <span class="muted small" role="status">
          {copied}
        </span>
      </div>
    </>
  );
}
