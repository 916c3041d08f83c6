import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Config } from './config';
import { Database } from './database/database';
import { DatabaseMonitor } from './database/database-monitor';
import { Log } from './log';
import { StartError } from './start-error';

/** Prometheus metrics, on a port of their own: they span all operators, so no key may read them. */
@Injectable()
export class Metrics implements OnApplicationBootstrap, OnApplicationShutdown {
  readonly registry = new Registry();
  readonly requestSeconds = new Histogram({
    name: 'pitboss_request_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [this.registry],
  });
  private server: Server | null = null;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    database: Database,
    monitor: DatabaseMonitor,
  ) {
    const { pool, abandoned } = database.connections;
    this.gauge('pitboss_halted', '1 while play is halted until pitboss recover has run.', () =>
      Number(monitor.halted),
    );
    this.gauge(
      'pitboss_clock_offset_seconds',
      "How far dates are ahead of the database's clock.",
      () => monitor.clockKeeper.offsetMs / 1000,
    );
    this.gauge(
      'pitboss_pool_abandoned',
      'Connections that wait for a commit whose caller has given up.',
      () => abandoned.count,
    );
    this.gauge('pitboss_pool_connections', 'Open database connections.', () => pool.totalCount);
    this.gauge('pitboss_pool_idle', 'Database connections not in use.', () => pool.idleCount);
    this.gauge(
      'pitboss_pool_waiting',
      'Requests waiting for a connection.',
      () => pool.waitingCount + database.turns.waiting + database.lookups.waiting,
    );
  }

  counter(name: string, help: string): Counter {
    return new Counter({ name, help, registers: [this.registry] });
  }

  /** `read` runs at each scrape. While it fails the gauge is NaN, and the other metrics are still served. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: async () => gauge.set(await Promise.resolve(read()).catch(() => NaN)),
    });
  }

  async onApplicationBootstrap(): Promise<void> {
    const { metricsPort, metricsHost } = this.config;
    if (metricsPort === null) return;
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.server = createServer((request, response) => {
      if (request.url !== '/metrics') return void response.writeHead(404).end();
      this.registry.metrics().then(
        (text) => response.writeHead(200, { 'content-type': this.registry.contentType }).end(text),
        () => response.writeHead(503).end(),
      );
    });
    await once(this.server.listen(metricsPort, metricsHost), 'listening').catch((error: Error) => {
      throw new StartError(
        `Cannot serve metrics (${error.message}). Change PITBOSS_METRICS_PORT or PITBOSS_METRICS_HOST.`,
      );
    });
    const { port } = this.server.address() as AddressInfo;
    this.log.info({ url: `http://${metricsHost}:${port}/metrics` }, 'serving metrics');
  }

  onApplicationShutdown(): void {
    this.server?.close().closeAllConnections();
  }
}
