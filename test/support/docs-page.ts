import type { Locator, Page } from 'playwright-core';

export async function authorize(page: Page, { secret }: { secret?: string }) {
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('#auth-bearer-value').fill(secret);
  await page.getByRole('button', { name: 'Apply credentials' }).first().click();
  await page.locator('.close-modal').click();
}

/** Opens a call under "Start here", ready to be sent. */
export async function tryOut(page: Page, operationId: string): Promise<Locator> {
  const call = page.locator(`[id^="operations-Start"][id$="-${operationId}"]`);
  if (await call.locator('.execute').isVisible()) return call;
  await call.locator('.opblock-summary-control').click();
  await call.locator('.try-out__btn').click();
  return call;
}

/** Sends a call with what its form holds, and gives the answer once the page shows it. */
export async function execute(page: Page, operationId: string) {
  const call = await tryOut(page, operationId);
  const answer = call.locator('.live-responses-table tbody');
  if (await answer.isVisible()) {
    await call.locator('.btn-clear').click();
    await answer.waitFor({ state: 'detached' });
  }
  await call.locator('.execute').click();
  const status = parseInt(await answer.locator('.response-col_status').textContent());
  const body = answer.locator('pre').first();
  return { status, text: await (status ? body : answer).textContent() };
}
