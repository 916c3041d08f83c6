import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Variables } from '../../support/instance';
import { postgresPrograms, unprivilegedUser } from '../../support/postgres';

const PROGRAMS = ['patroni', 'etcd', 'haproxy'] as const;

/** Debian puts HAProxy where only root's PATH looks. */
const pathOf = (program: string) =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

export const CLUSTER_NEEDS = 'Linux with PostgreSQL, Patroni, etcd and HAProxy';

export function canRunCluster(): boolean {
  return process.platform === 'linux' && postgresPrograms() !== null && PROGRAMS.every(pathOf);
}

/** Starts a program in `folder`, where it also logs. None of the caller's own settings can lead it to a real cluster. */
export function startProgram(
  program: (typeof PROGRAMS)[number],
  args: string[],
  folder: string,
  variables: Variables,
): ChildProcess {
  const log = openSync(join(folder, `${program}.log`), 'a');
  const child = spawn(pathOf(program) ?? program, args, {
    ...unprivilegedUser(),
    cwd: folder,
    env: { PATH: [postgresPrograms(), process.env.PATH].join(delimiter), HOME: folder, ...variables },
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  return child;
}
