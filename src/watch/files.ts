import { open, rename, stat } from 'node:fs/promises';

/** Undefined if there is no such file. */
export function ifThere<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw error;
  });
}

export async function sizeOf(path: string): Promise<number> {
  return (await ifThere(stat(path)))?.size ?? 0;
}

export async function readPart(path: string, from: number, to: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(to - from), 0, to - from, from);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

type Content = string | Buffer | AsyncIterable<Buffer>;

/** Returns once the disk has it. */
export async function write(path: string, content: Content, flags: 'a' | 'w'): Promise<void> {
  const file = await open(path, flags);
  try {
    const parts = typeof content === 'string' || Buffer.isBuffer(content) ? [content] : content;
    for await (const part of parts) await file.writeFile(part);
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** After a crash the file is whole, or is not there. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  await write(partial, content, 'w');
  await rename(partial, path);
}
