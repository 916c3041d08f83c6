import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

type Nothing = false | null | undefined;

/** Asks again and again until `probe` gives something. The limit is generous, for a busy machine. */
export async function waitFor<Value>(
  what: string,
  probe: () => Value | Nothing | Promise<Value | Nothing>,
  limitMs = 100_000,
): Promise<Value> {
  const giveUpAt = Date.now() + limitMs;
  // Most waits are short, so it asks often at first.
  for (let pauseMs = 5; ; pauseMs = Math.min(2 * pauseMs, 50)) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > giveUpAt) throw new Error(`Waited ${limitMs / 1000} s in vain for ${what}.`);
    await sleep(pauseMs);
  }
}

/** Null if `pending` takes longer. It is not cancelled. */
export function within<Value>(limitMs: number, pending: Promise<Value>): Promise<Value | null> {
  let timer: NodeJS.Timeout;
  const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, limitMs, null)));
  return Promise.race([pending, late]).finally(() => clearTimeout(timer));
}

export function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (hasEnded(child) || child.pid === undefined) return;
  const ended = once(child, 'exit');
  child.kill(signal);
  await ended;
}

/** A signal would end this process without its `exit` handlers, which stop the servers that it started. */
export function exitOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
}
