import type { Fault, Schedule } from '../fault';
import type { Cluster, Roles } from './cluster';
import { firstWrite } from './write-probe';

const RESUME_WITHIN_MS = 5000;

interface Failover {
  /** The node that fails. Unless that is the standby, another must become the primary. */
  of: keyof Roles;
  cause(roles: Roles, cluster: Cluster): unknown;
  /** Brings the node back, once play has resumed without it. */
  mend?(roles: Roles, cluster: Cluster): unknown;
}

const killed = (of: keyof Roles): Failover => ({
  of,
  cause: (roles) => roles[of].kill(),
  mend: (roles, cluster) => cluster.startNode(roles[of]),
});

const frozen = (of: keyof Roles): Failover => ({
  of,
  cause: (roles) => roles[of].freeze(),
  mend: (roles) => roles[of].wake(),
});

const FAILOVERS = {
  'a frozen primary node': frozen('primary'),
  "kill -9 of the primary's node": killed('primary'),
  "kill -9 of the primary's PostgreSQL": { of: 'primary', cause: ({ primary }) => primary.crashPostgres() },
  'a switchover': { of: 'primary', cause: (roles, cluster) => cluster.switchOver(roles) },
  "kill -9 of the synchronous standby's node": killed('standby'),
  'a frozen synchronous standby': frozen('standby'),
} satisfies Record<string, Failover>;

type Name = keyof typeof FAILOVERS;

/** Ten of these twelve change the primary. */
const CYCLE: Name[] = [
  ...(Object.keys(FAILOVERS) as Name[]),
  "kill -9 of the primary's node",
  'a switchover',
  'a frozen primary node',
  "kill -9 of the primary's PostgreSQL",
  "kill -9 of the primary's node",
  'a switchover',
];

export interface Outage {
  name: string;
  from: string;
  to: string;
  /** From the fault until a primary confirmed a write. */
  writesAfterMs: number;
  /** From then until the later instance had committed a player's move. */
  playAfterMs: number;
}

/** Each fault adds what it measured to `outages`. */
export function planFailovers(
  count: number,
  outages: Outage[],
  limitMs = RESUME_WITHIN_MS,
): Schedule<Cluster> {
  const names = Array.from({ length: count }, (_, index) => CYCLE[index % CYCLE.length] as Name);
  return names.map((name) => [name, measured(name, outages, limitMs)]);
}

function measured(name: Name, outages: Outage[], limitMs: number): Fault<Cluster> {
  const failover: Failover = FAILOVERS[name];
  return async ({ site: cluster, history, report }) => {
    const roles = await cluster.settled();
    const others = cluster.nodes.filter((node) => node !== roles[failover.of]);
    const startedAt = performance.now();
    const resumption = async () => {
      const { index, at } = await firstWrite(
        others.map(({ ports }) => cluster.urlAt(ports.postgres, 'postgres')),
      );
      const playedAt = await history.playedOnAll(cluster.instances.length, at);
      const times = { writesAfterMs: Math.round(at - startedAt), playAfterMs: Math.round(playedAt - at) };
      return { name, from: roles.primary.name, to: others[index]?.name ?? '', ...times };
    };
    // Patroni answers a switchover only when it is over, so the probe does not wait for the cause.
    const [, outage] = await Promise.all([failover.cause(roles, cluster), resumption()]);
    const { from, to, writesAfterMs, playAfterMs } = outage;
    outages.push(outage);
    report(`${from} to ${to}: writes after ${writesAfterMs} ms, play ${playAfterMs} ms later`);
    history.findings.expect(
      'resumed',
      playAfterMs <= limitMs,
      () => `It took ${playAfterMs} ms after ${name}.`,
    );
    await failover.mend?.(roles, cluster);
    const { primary } = await cluster.settled();
    if (primary === roles[failover.of])
      throw new Error(`${primary.name} came back as the primary after ${name}.`);
  };
}
