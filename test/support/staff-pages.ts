import type { Page } from 'playwright-core';
import { eventually } from './browser';

export const SAVED = 'Saved. It holds from the next round on.';

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const history = (page: Page) => page.getByRole('region', { name: 'History of changes' });
export const tableList = (page: Page) => page.getByRole('navigation', { name: 'Tables' });

export function holds(page: Page, label: string, value: string) {
  return eventually(() => page.getByLabel(label, { exact: true }).inputValue(), value);
}

/** A table's row under the form of /admin. */
export function returnsOf(page: Page, { name }) {
  return page
    .getByRole('region', { name: /^Actual against/ })
    .getByRole('listitem')
    .filter({ hasText: name });
}

/** Gives files to /replay, by their names. Whatever is not text already is written as JSON. */
export function choose(page: Page, files: Record<string, unknown>, encoding: BufferEncoding = 'utf8') {
  return page.getByLabel('Drop in a receipt').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/json',
      buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content), encoding),
    })),
  );
}
