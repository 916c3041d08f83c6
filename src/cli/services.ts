import type { INestApplicationContext } from '@nestjs/common';
import { readSettings } from './settings';

/** Runs a command on the service's own modules, and prints its result as JSON. */
export async function printFromServices(
  work: (app: INestApplicationContext) => Promise<object>,
): Promise<void> {
  const config = readSettings();
  const { withServices } = await import('../app.js');
  console.log(JSON.stringify(await withServices(config, work), null, 2));
}
