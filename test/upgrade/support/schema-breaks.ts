import { isDeepStrictEqual } from 'node:util';

type Direction = 'request' | 'answer';

const NOTES = /^(description|title|examples?|deprecated|discriminator)$/;
const COMPARED_APART = /^(name|type|enum|default|properties|required|items)$/;

export const missing = (wanted = [], present = []) => wanted.filter((each) => !present.includes(each));

/** The plain forms that a schema allows, each of one type, with its references and unions undone. */
function formsOf(document, { $ref, allOf = [], anyOf = undefined, oneOf = anyOf, ...own }) {
  const name = $ref?.split('/').at(-1);
  const parts = [
    ...($ref
      ? [formsOf(document, document.components.schemas[name]).map((form) => ({ name, ...form }))]
      : []),
    ...allOf.map((part) => formsOf(document, part)),
    ...(oneOf ? [oneOf.flatMap((part) => formsOf(document, part))] : []),
  ];
  return parts
    .reduce((forms, more) => forms.flatMap((form) => more.map((other) => merged(form, other))), [own])
    .flatMap((form) => [form.type].flat().map((type) => ({ ...form, type })));
}

function merged(a, b) {
  const required = [...(a.required ?? []), ...(b.required ?? [])];
  return { ...b, ...a, required, properties: { ...b.properties, ...a.properties } };
}

const kindOf = ({ type = 'any value' }) => (type === 'integer' ? 'number' : type);
/** Objects in a union, such as events, are told apart by their `type` field. */
const tagsOf = (form) => form.properties?.type?.enum ?? [];

/** Whether every value that fits `narrow` fits this keyword of `wide`. An unknown keyword must stay as it is. */
function implies(narrow, wide, keyword: string) {
  if (/^(max|exclusiveMax)/.test(keyword)) return narrow[keyword] <= wide[keyword];
  if (/^(min|exclusiveMin)/.test(keyword)) return narrow[keyword] >= wide[keyword];
  return isDeepStrictEqual(narrow[keyword], wide[keyword]);
}

/** Compares the schemas of two OpenAPI documents. A request may only widen, and an answer may only add. */
export class SchemaComparison {
  private readonly known = new Map<string, string[]>();

  constructor(
    private readonly released,
    private readonly present,
    private readonly direction: Direction,
  ) {}

  breaks(where: string, before, after): string[] {
    // A stream is text on the wire, whatever its schema calls it. Its messages are what must not change.
    if (before?.['x-messages']) return this.breaks(`${where}[]`, before['x-messages'], after?.['x-messages']);
    const [olds, news] = [formsOf(this.released, before ?? {}), formsOf(this.present, after ?? {})];
    const tagged = olds.filter((old) => tagsOf(old).length > 0).length > 1;
    const tagOf = (form) => (tagged ? tagsOf(form)[0] : undefined);
    const matches = (old, form) =>
      kindOf(old) === kindOf(form) && (!tagOf(old) || tagsOf(form).includes(tagOf(old)));

    const changed = olds.flatMap((old) => {
      const results = news
        .filter((form) => matches(old, form))
        .map((form) => this.formBreaks(where, old, form));
      if (results.length === 0) return [`${where} can no longer be ${tagOf(old) ?? kindOf(old)}`];
      // A request needs one form that takes it. An answer may come in any of them.
      return this.direction === 'request' && results.some((each) => each.length === 0) ? [] : results.flat();
    });
    if (this.direction === 'request') return changed;
    const unknown = news.filter((form) => !tagOf(form) && !olds.some((old) => matches(old, form)));
    return [...changed, ...unknown.map((form) => `${where} can now be ${kindOf(form)}`)];
  }

  private formBreaks(where: string, old, form): string[] {
    const [narrow, wide] = this.direction === 'request' ? [old, form] : [form, old];
    const keywords = Object.keys(wide).filter((key) => !NOTES.test(key) && !COMPARED_APART.test(key));
    const changed = keywords.filter((keyword) => !implies(narrow, wide, keyword));
    if (wide.type === 'integer' && narrow.type !== 'integer') changed.push('type');
    if (wide.enum && !narrow.enum) changed.push('enum');
    if ('default' in old && !isDeepStrictEqual(old.default, form.default)) changed.push('default');
    return [
      ...changed.map((keyword) => `${where} changed its ${keyword}`),
      ...missing(old.enum, form.enum ?? old.enum).map((value) => `${where} lost the value ${value}`),
      ...(old.items || form.items ? this.breaks(`${where}[]`, old.items, form.items) : []),
      ...this.fieldBreaks(old.name ?? where, old, form),
    ];
  }

  /** Named schemas are compared once, since many routes share them and one may hold itself. */
  private fieldBreaks(where: string, old, form): string[] {
    const key = JSON.stringify([where, form]);
    if (this.known.has(key)) return this.known.get(key);
    this.known.set(key, []);
    const breaks = [
      ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
        form.properties?.[name]
          ? this.breaks(`${where}.${name}`, field, form.properties[name])
          : [`${where}.${name} is gone`],
      ),
      ...(this.direction === 'request'
        ? missing(form.required, old.required).map((name) => `${where}.${name} is now required`)
        : missing(old.required, form.required).map((name) => `${where}.${name} may now be left out`)),
    ];
    this.known.set(key, breaks);
    return breaks;
  }
}
