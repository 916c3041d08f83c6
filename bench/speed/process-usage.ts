// These read /proc, so they need Linux.
import { readdirSync, readFileSync } from 'node:fs';

export function megabytes(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const kibibytes = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}

/** With that of its threads, and of those of its children that have ended. */
export function cpuSeconds(pid: number): number {
  const ticks = statOf(pid).slice(11, 15);
  return ticks.reduce((sum, field) => sum + Number(field), 0) / 100;
}

/** With that of its living children too. */
export function familyCpuSeconds(pid: number): number {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const children = pids.filter((other) => Number(statOf(other)[1]) === pid);
  return [pid, ...children].reduce((sum, member) => sum + cpuSeconds(member), 0);
}

/** The fields after the program's name. A process that has just ended has none. */
function statOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  } catch {
    return [];
  }
}
