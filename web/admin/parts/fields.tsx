import type { InputHTMLAttributes } from 'preact';
import { Explained } from '../../shared/explain';
import { fromDecimal, toDecimal, type Currency } from '../../shared/money';
import { Field } from '../../shared/page';
import { optionsOf, type Options } from '../../shared/select';
import { TIME_INPUT } from '../../shared/times';

type InputProps = { label: string; name: string; hint?: string } & InputHTMLAttributes<HTMLInputElement>;

/** A field that must be filled in, unless it says `required={false}`. */
export function Input({ label, hint, ...attributes }: InputProps) {
  return (
    <Field label={label}>
      {(id) => (
        <>
          <input
            id={id}
            required
            autocomplete="off"
            aria-describedby={hint && `${id}-hint`}
            {...attributes}
          />
          {hint && (
            <small id={`${id}-hint`} class="muted">
              {hint}
            </small>
          )}
        </>
      )}
    </Field>
  );
}

export function Reason() {
  return (
    <Input
      label="Reason"
      name="reason"
      pattern=".*\S.*"
      title="Say why, in a few words."
      hint="It is kept for good, so leave personal data out."
    />
  );
}

export function TimeInput(props: { label: string; name: string; hint?: string; required?: boolean }) {
  return <Input {...TIME_INPUT} {...props} />;
}

/** What was typed as an amount, in smallest units. */
export function amountOf(text: string, currency: Currency): number {
  const amount = fromDecimal(text, currency);
  if (amount !== null) return amount;
  const example = toDecimal(5 * 10 ** currency.currencyDecimals, currency);
  throw new Explained(`Write an amount such as ${example}, with no sign, no more decimals and no grouping.`);
}

interface FilterProps {
  label: string;
  /** Its name in the address. */
  name: string;
  value: string;
  options: Options;
}

/** A choice of what to show. It is kept in the address, and so outlives a reload. */
export function Filter({ label, name, value, options }: FilterProps) {
  const choose = (value: string) => {
    const others = location.hash
      .slice(1)
      .split('&')
      .filter((part) => !part.startsWith(`${name}=`));
    location.replace(`#${[...others, `${name}=${encodeURIComponent(value)}`].filter(Boolean).join('&')}`);
  };
  return (
    <select
      class="filter"
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {optionsOf(options)}
    </select>
  );
}

/** What the address has chosen of a filter's options, or else `usual`. */
export function chosen(address: URLSearchParams, name: string, options: Options, usual: string): string {
  return options.find(([value]) => value === address.get(name))?.[0] ?? usual;
}
