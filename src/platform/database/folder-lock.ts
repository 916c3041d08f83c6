import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartError } from '../start-error';

/**
 * Keeps every other process on this machine out of a folder, and returns the release. The lock is a
 * listening local socket, since the system frees that however its owner dies.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const name = `pitboss-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 24)}`;
  const nameless: Partial<Record<NodeJS.Platform, string>> = {
    linux: `\0${name}`,
    win32: `\\\\.\\pipe\\${name}`,
  };
  const address = nameless[process.platform] ?? join(tmpdir(), name);

  let lock = await listen(address);
  // Elsewhere the socket is a file, which outlives a killed owner.
  if (!lock && !nameless[process.platform] && !(await answers(address))) {
    rmSync(address, { force: true });
    lock = await listen(address);
  }
  if (!lock) {
    throw new StartError(
      `Another Pitboss process is using ${folder}. Stop it, or set PITBOSS_DATA_DIR to another folder.`,
    );
  }
  return () => void lock.close();
}

async function listen(address: string): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
}

function answers(address: string): Promise<boolean> {
  return once(connect(address).unref(), 'connect').then(
    () => true,
    () => false,
  );
}
