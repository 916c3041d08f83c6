import { en, type Words } from './en';

/** The page's words. They are English unless the page calls `speak`, as only /play does. */
export let words: Words = en;

/** A tag such as `es-MX`, by which numbers and times are written. Undefined until `speak` is called. */
export let locale: string | undefined;

export function speak(language: Words, tag: string): void {
  words = language;
  locale = tag;
}

/** The word for a value that the service sent. One from a later version has none, and is shown as it is. */
export function wordFor(list: Record<string, string>, value: string): string {
  return list[value] ?? value;
}

export const sideBetTitle = (kind: string) => wordFor(words.sideBets.titles, kind);
export const lineName = (line: string) => wordFor(words.sideBets.lines, line);
