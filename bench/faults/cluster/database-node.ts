import type { ChildProcess } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Variables } from '../../support/instance';
import { hasEnded, waitFor } from '../../support/processes';
import { freezeTree, isRunning, signalAll, textOf } from './process-tree';
import { startProgram } from './programs';

export type Ports = Record<'postgres' | 'api' | 'etcd' | 'peer', number>;

/** What would be one machine: PostgreSQL, its Patroni, and a member of etcd. */
export class DatabaseNode {
  private children: ChildProcess[] = [];
  private frozen: number[] = [];
  private readonly data: string;

  constructor(
    readonly name: string,
    readonly ports: Ports,
    private readonly folder: string,
  ) {
    this.data = join(folder, 'postgres');
  }

  /** `shared` is what all nodes have in common. */
  start(shared: Variables): void {
    const { name, ports, folder } = this;
    const variables = {
      ...shared,
      ETCD_NAME: name,
      ETCD_DATA_DIR: join(folder, 'etcd'),
      ETCD_LISTEN_CLIENT_URLS: `http://127.0.0.1:${ports.etcd}`,
      ETCD_ADVERTISE_CLIENT_URLS: `http://127.0.0.1:${ports.etcd}`,
      ETCD_LISTEN_PEER_URLS: `http://127.0.0.1:${ports.peer}`,
      ETCD_INITIAL_ADVERTISE_PEER_URLS: `http://127.0.0.1:${ports.peer}`,
      PATRONI_NAME: name,
      PATRONI_RESTAPI_LISTEN: `127.0.0.1:${ports.api}`,
      PATRONI_RESTAPI_CONNECT_ADDRESS: `127.0.0.1:${ports.api}`,
      PATRONI_POSTGRESQL_LISTEN: `127.0.0.1:${ports.postgres}`,
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: `127.0.0.1:${ports.postgres}`,
      PATRONI_POSTGRESQL_DATA_DIR: this.data,
      PATRONI_POSTGRESQL_PGPASS: join(folder, 'pgpass'),
    };
    this.children = [
      startProgram('etcd', [], folder, variables),
      startProgram('patroni', [join(shared.CLUSTER_FILES ?? '', 'patroni.yml')], folder, variables),
    ];
  }

  assertAlive(): void {
    const dead = this.children.find(hasEnded);
    if (dead)
      throw new Error(
        `${dead.spawnfile} died by itself (${dead.signalCode ?? dead.exitCode}) on ${this.logs()}`,
      );
  }

  /** Its sockets stay open and say nothing, as those of a machine that hangs. */
  freeze(): void {
    const own = this.children.filter((child) => !hasEnded(child)).flatMap(({ pid }) => pid ?? []);
    // Patroni first, so that it starts no other server meanwhile.
    this.frozen = [...freezeTree(own), ...freezeTree(this.postmaster())];
  }

  wake(): void {
    signalAll(this.frozen.splice(0), 'SIGCONT');
  }

  /** `kill -9` of all its processes at one instant. */
  async kill(): Promise<void> {
    this.freeze();
    this.children = [];
    const pids = this.frozen.splice(0);
    signalAll(pids, 'SIGKILL');
    await waitFor(`the processes of ${this.name} to end`, () => !pids.some(isRunning));
    // Where nothing reaps orphans, the dead server would seem to hold this lock still.
    rmSync(join(this.data, 'postmaster.pid'), { force: true });
  }

  /** `kill -9` of PostgreSQL alone. */
  crashPostgres(): void {
    signalAll(freezeTree(this.postmaster()), 'SIGKILL');
  }

  /** Ends it for good, and returns the processes to wait for. SIGQUIT lets PostgreSQL free its shared memory. */
  end(): number[] {
    this.freeze();
    const [pids, server] = [this.frozen.splice(0), freezeTree(this.postmaster())];
    const others = pids.filter((pid) => !server.includes(pid));
    signalAll(others, 'SIGKILL');
    signalAll(server, 'SIGQUIT');
    signalAll(server, 'SIGCONT');
    return pids;
  }

  /** The end of what Patroni and PostgreSQL have logged. */
  logs(): string {
    return `${this.name}:\n${textOf(join(this.folder, 'patroni.log')).slice(-3000)}`;
  }

  /** Patroni detaches the server, so it is found by its lock file, which a crash may have left behind. */
  private postmaster(): number[] {
    const pid = parseInt(textOf(join(this.data, 'postmaster.pid')));
    return pid > 0 && textOf(`/proc/${pid}/cmdline`).includes(this.data) ? [pid] : [];
  }
}
