import { rmSync } from 'node:fs';

export default async function globalTeardown() {
  await globalThis.postgres?.remove();
  rmSync(process.env.PITBOSS_TEST_FOLDER, { recursive: true, force: true });
}
