import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';
import { PROJECT_ROOT, type Variables } from '../../support/instance';
import { postgresPrograms, queryOnce, unprivilegedUser } from '../../support/postgres';
import { waitFor } from '../../support/processes';
import { Site } from '../site';
import { DatabaseNode } from './database-node';
import { lastingPorts } from './ports';
import { isRunning } from './process-tree';
import { canRunCluster, CLUSTER_NEEDS, startProgram } from './programs';

const FILES = join(PROJECT_ROOT, 'deploy', 'cluster');
const NODES = ['db1', 'db2', 'db3'];
const INSTANCES = 2;
const SETTLE_WITHIN_MS = 170_000;

export interface Roles {
  primary: DatabaseNode;
  /** The synchronous one. */
  standby: DatabaseNode;
}

/** The cluster of deploy/cluster: three database nodes, and two instances that each have their HAProxy. */
export class Cluster extends Site {
  readonly nodes: DatabaseNode[];
  readonly databaseUrl: string;
  private readonly folder = handOver(mkdtempSync(join(tmpdir(), 'pitboss-cluster-')));
  private readonly password = randomBytes(12).toString('hex');
  private readonly proxyPorts: number[];
  private readonly proxies: ChildProcess[] = [];
  private readonly endWithParent = () => {
    this.endPrograms();
    this.removeFolder();
  };

  private constructor(ports: number[]) {
    super();
    const next = () => ports.pop() as number;
    this.nodes = NODES.map((name) => {
      const own = { postgres: next(), api: next(), etcd: next(), peer: next() };
      return new DatabaseNode(name, own, this.newFolder(name));
    });
    this.proxyPorts = ports;
    this.databaseUrl = this.urlAt(ports[0] as number);
  }

  static async start(): Promise<Cluster> {
    if (!canRunCluster()) {
      throw new Error(
        `This needs ${CLUSTER_NEEDS} (Debian: postgresql patroni python3-etcd etcd-server haproxy).`,
      );
    }
    const cluster = new Cluster(await lastingPorts(4 * NODES.length + INSTANCES));
    return cluster.open(INSTANCES, () => cluster.startPrograms());
  }

  urlAt(port: number, role = 'pitboss'): string {
    return `postgres://${role}:${this.password}@127.0.0.1:${port}/pitboss`;
  }

  startNode(node: DatabaseNode): void {
    const { nodes, password } = this;
    node.start({
      ...parseEnv(readFileSync(join(FILES, 'etcd.env'), 'utf8')),
      ETCD_INITIAL_CLUSTER: nodes.map(({ name, ports }) => `${name}=http://127.0.0.1:${ports.peer}`).join(),
      PATRONI_ETCD_HOSTS: nodes.map(({ ports }) => `127.0.0.1:${ports.etcd}`).join(),
      PATRONI_POSTGRESQL_BIN_DIR: postgresPrograms() ?? undefined,
      PATRONI_SUPERUSER_PASSWORD: password,
      PATRONI_REPLICATION_PASSWORD: password,
      PATRONI_RESTAPI_PASSWORD: password,
      DATABASE_PASSWORD: password,
      CLUSTER_FILES: this.folder,
    });
  }

  /** Waits until both standbys follow the primary, and Patroni knows which of them it may promote. */
  async settled(): Promise<Roles> {
    const look = () => {
      this.assertAlive();
      return this.roles().catch(() => null);
    };
    try {
      return await waitFor(
        'the cluster to settle',
        async () => (await look()) ?? sleep(500, null),
        SETTLE_WITHIN_MS,
      );
    } catch (error) {
      const logs = this.nodes.map((node) => node.logs());
      throw new Error([(error as Error).message, ...logs].join('\n'), { cause: error });
    }
  }

  /** As `patronictl switchover` asks for it. Whether it took place is seen from the nodes. */
  async switchOver({ primary, standby }: Roles): Promise<void> {
    const answer = await fetch(`http://127.0.0.1:${primary.ports.api}/switchover`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`patroni:${this.password}`)}` },
      body: JSON.stringify({ leader: primary.name, candidate: standby.name }),
    });
    const text = await answer.text();
    // A 503 only says that Patroni has stopped waiting for the outcome.
    if (!answer.ok && answer.status !== 503) throw new Error(`Patroni refused the switchover: ${text}`);
  }

  override assertAlive(): void {
    super.assertAlive();
    for (const node of this.nodes) node.assertAlive();
  }

  protected variablesOf(index: number): Variables {
    return { DATABASE_URL: this.urlAt(this.proxyPorts[index] as number) };
  }

  protected async removeDatabase(): Promise<void> {
    process.off('exit', this.endWithParent);
    const pids = this.endPrograms();
    await waitFor('the cluster to end', () => !pids.some(isRunning));
    this.removeFolder();
  }

  private removeFolder(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private async startPrograms(): Promise<void> {
    process.once('exit', this.endWithParent);
    // Copies, since the user that PostgreSQL runs as may not be able to read the project.
    for (const name of ['patroni.yml', 'create-database.sql', 'haproxy.cfg']) {
      copyFileSync(join(FILES, name), join(this.folder, name));
      handOver(join(this.folder, name));
    }
    for (const node of this.nodes) this.startNode(node);
    for (const [index, port] of this.proxyPorts.entries()) {
      const variables: Variables = { PROXY_LISTEN: `127.0.0.1:${port}` };
      for (const { name, ports } of this.nodes) {
        variables[`${name.toUpperCase()}_ADDRESS`] = `127.0.0.1:${ports.postgres}`;
        variables[`${name.toUpperCase()}_API_PORT`] = String(ports.api);
      }
      const args = ['-db', '-f', join(this.folder, 'haproxy.cfg')];
      this.proxies.push(startProgram('haproxy', args, this.newFolder(`proxy${index + 1}`), variables));
    }
    await this.settled();
    for (const port of this.proxyPorts)
      await waitFor('HAProxy', () => queryOnce(this.urlAt(port), 'SELECT 1').catch(() => null));
  }

  private async roles(): Promise<Roles | null> {
    const ask = async (path: string) => {
      const answers = this.nodes.map(async (node) => {
        const answer = await fetch(`http://127.0.0.1:${node.ports.api}${path}`, {
          signal: AbortSignal.timeout(2000),
        });
        const status = (await answer.json()) as { replication?: { state: string; sync_state: string }[] };
        return { node, ok: answer.ok, ...status };
      });
      return (await Promise.all(answers)).find(({ ok }) => ok);
    };
    const primary = await ask('/primary');
    const streaming = primary?.replication?.filter(({ state }) => state === 'streaming') ?? [];
    if (!primary || streaming.length < NODES.length - 1) return null;
    const standby = await ask('/synchronous');
    return standby ? { primary: primary.node, standby: standby.node } : null;
  }

  private endPrograms(): number[] {
    for (const proxy of this.proxies) proxy.kill('SIGKILL');
    return this.nodes.flatMap((node) => node.end());
  }

  private newFolder(name: string): string {
    const folder = join(this.folder, name);
    mkdirSync(folder);
    return handOver(folder);
  }
}

/** Gives a file to the user that the cluster's programs run as. */
function handOver(path: string): string {
  const user = unprivilegedUser();
  if (user) chownSync(path, user.uid, user.gid);
  return path;
}
