import { Field } from './page';

export type Options = (readonly [value: string, label: string])[];

export const optionsOf = (options: Options) =>
  options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function Select({ label, name, options }: { label: string; name: string; options: Options }) {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} name={name} required>
          {optionsOf(options)}
        </select>
      )}
    </Field>
  );
}
