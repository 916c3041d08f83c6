import { mkdir, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { quote } from '../core/verify/findings';
import { CannotWatch } from './errors';
import { writeWhole } from './files';

const MARK = 'pitboss-watch.txt';
const ABOUT = 'This folder belongs to pitboss watch. Read about it in docs/auditor.md.\n';
/** What a system, or a first start that was killed, leaves in a new folder. */
const HARMLESS = /^\.|^lost\+found$|^pitboss-watch\.txt\..*\.partial$/;

/** Makes the folder ours, unless it holds somebody's other files. The keys' file may be there. */
export async function claimFolder(folder: string, keysFile?: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST' && error.code !== 'ENOTDIR') throw error;
    throw new CannotWatch(`--state must be a folder, and ${folder} is a file or lies in one.`);
  });
  const names = await readdir(folder);
  if (names.includes(MARK)) return;
  const other = names.find(
    (name) => !HARMLESS.test(name) && (!keysFile || resolve(folder, name) !== resolve(keysFile)),
  );
  if (other) {
    throw new CannotWatch(
      `${folder} is not a folder of pitboss watch: it holds ${quote(other)}, and no ${MARK}. Give --state a new or empty folder.`,
    );
  }
  await writeWhole(join(folder, MARK), ABOUT);
}
