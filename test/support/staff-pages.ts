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

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const sections = (page: Page) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link');

/** Fills in the open dialog of /admin, by its labels, and presses its button. */
export async function submit(page: Page, button: string, fields: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    const isSelect = await field.evaluate(({ tagName }) => tagName === 'SELECT');
    await (isSelect ? field.selectOption(value) : field.fill(value));
  }
  await dialog.getByRole('button', { name: button, exact: true }).click();
}

/** The same, for a change that is then made. */
export async function confirm(page: Page, button: string, fields?: Record<string, string>) {
  await submit(page, button, fields);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Reads the secret that the dialog shows, and closes it. */
export async function takeSecret(page: Page) {
  const secret = await page.getByLabel('Secret', { exact: true }).inputValue();
  await confirm(page, 'I have stored it');
  return secret;
}

/** The next change at `path` is made, but a proxy's time-out comes in place of its answer. */
export async function loseAnswer(page: Page, path: RegExp) {
  let lost = false;
  await page.route(path, async (route) => {
    if (lost || route.request().method() === 'GET') return route.fallback();
    lost = true;
    await route.fetch();
    // The long `Retry-After` makes the client give up at once.
    await route.fulfill({ status: 504, headers: { 'retry-after': '3600' } });
  });
}
