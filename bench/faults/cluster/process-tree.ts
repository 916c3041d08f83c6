import { readdirSync, readFileSync } from 'node:fs';

/** Empty if the file is gone, as a process's files are when it ends. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

function statusOf(pid: number): { state: string; parent: number } {
  const stat = textOf(`/proc/${pid}/stat`);
  const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { state: state || 'X', parent: Number(parent) };
}

export const isRunning = (pid: number) => !'XZ'.includes(statusOf(pid).state);

export function signalAll(pids: Iterable<number>, signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}

/** Stops these processes and all their descendants, and returns them. Each of PostgreSQL's has a group of its own. */
export function freezeTree(roots: number[]): number[] {
  const frozen = new Set<number>();
  for (let found = roots; found.length > 0;) {
    signalAll(found, 'SIGSTOP');
    for (const pid of found) frozen.add(pid);
    found = readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid > 0 && !frozen.has(pid) && frozen.has(statusOf(pid).parent));
  }
  return [...frozen];
}
