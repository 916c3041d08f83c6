import { spawn } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { queryOnce, unprivilegedUser } from '../../bench/support/postgres';
import { freePort, stopProcess } from '../../bench/support/processes';
import { describeWith, programPath, waitFor } from '../support';
import { MANUAL } from './helpers';

const program = programPath('pgbouncer');

export const describeWithPgBouncer = describeWith('PgBouncer', program);

/** PgBouncer in transaction mode, set up as the manual says. */
export async function startPgBouncer(databaseUrl: string, poolSize: number) {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'pitboss-pgbouncer-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const ignored = /ignore_startup_parameters = [\w, ]+/.exec(MANUAL)[0];
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"`);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    [
      ...['[databases]', `* = host=127.0.0.1 port=${url.port}`, '[pgbouncer]', 'listen_addr = 127.0.0.1'],
      ...[`listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = plain', 'auth_file = users'],
      ...['pool_mode = transaction', `default_pool_size = ${poolSize}`, 'server_round_robin = 1'],
      ...['server_login_retry = 1', ignored],
    ].join('\n'),
  );
  const bouncer = spawn(program, ['pgbouncer.ini'], { ...user, cwd: folder, stdio: 'ignore' });
  url.port = String(port);
  await waitFor('PgBouncer', () => queryOnce(url.href, 'SELECT').catch(() => null));
  return {
    url: url.href,
    async stop() {
      await stopProcess(bouncer, 'SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}
