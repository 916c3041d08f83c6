import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Chance } from '../support/chance';
import { within } from '../support/processes';
import type { Fate, History, Span } from './history';
import { exchange, saysHalted, type Reply, type Wire } from './http';
import type { Site } from './site';

export interface Request<Body> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  secret: string;
  body?: object;
  ifMatch?: string;
  /** What it leaves in the database if it is applied. */
  mark?: string;
  /** Called for its success, even one that comes after the caller has moved on, unless a rewind may lose it. */
  told?: (body: Body, span: Span) => void;
}

export type Answer<Body> =
  | { ok: true; body: Body; etag?: string; doubtful: boolean }
  | { ok: false; code: string; problem: Record<string, unknown> };

interface Attempt extends Reply {
  startedAt: number;
  endedAt: number;
  /** Whether a rewind may lose what it did. */
  doubtful: boolean;
}

const PATIENCE_MS = 1500;
const GIVE_UP_MS = 180_000;
const PERCENT = { otherInstance: 4, doubleClick: 2, answerCut: 1 };

const isSuccess = ({ status }: Reply) => status >= 200 && status < 300;
const isRefusal = ({ status, text }: Reply) =>
  status >= 400 && status < 500 && status !== 429 && text !== null && !text.includes('"request_in_flight"');
const stands = (attempt: Attempt) => isSuccess(attempt) && !attempt.doubtful;
const isFinal = (reply: Reply) => (isSuccess(reply) && reply.text !== null) || isRefusal(reply);

/** A frontend on a bad network: it sends a request again, to any instance, until it has a final answer. */
export class Caller {
  private readonly unfinished = new Set<Promise<void>>();
  private keys = 0;
  private instance: number;

  constructor(
    private readonly name: string,
    private readonly site: Site,
    private readonly history: History,
    private readonly chance: Chance,
  ) {
    this.instance = this.anyInstance();
  }

  /** A word that no other request of the run holds. */
  unique(): string {
    return `${this.name}-${++this.keys}`;
  }

  async send<Body>(request: Request<Body>): Promise<Answer<Body>> {
    const wire = this.wireOf(request);
    const sentAt = Date.now();
    const attempts: Promise<Attempt>[] = [];
    const giveUpAt = performance.now() + GIVE_UP_MS;
    let final: Attempt | undefined;
    if (this.chance.percent(PERCENT.otherInstance)) this.moveOn();
    if (request.method === 'POST' && this.chance.percent(PERCENT.doubleClick)) {
      this.history.counts.doubleClicks++;
      attempts.push(this.attempt(wire, this.anyInstance(), request.mark));
    }
    for (let tries = 0; !final; tries++) {
      if (performance.now() > giveUpAt) throw new Error(`${wire.method} ${wire.path} got no final answer.`);
      if (tries > 0) this.moveOn();
      if (tries > 1) await sleep(Math.min(tries * 50, 500));
      const attempt = this.attempt(wire, this.instance, request.mark);
      attempts.push(attempt);
      const reply = await within(PATIENCE_MS * (tries + 1), attempt);
      if (reply && isFinal(reply)) final = reply;
    }

    const body: unknown = final.text ? JSON.parse(final.text) : undefined;
    if (stands(final)) request.told?.(body as Body, { sentAt, answeredAt: Date.now() });
    const judged = Promise.all(attempts).then((all) => {
      this.judge(request, sentAt, final, all);
      this.unfinished.delete(judged);
    });
    this.unfinished.add(judged);
    if (isSuccess(final)) return { ok: true, body: body as Body, etag: final.etag, doubtful: final.doubtful };
    const problem = body as Record<string, unknown>;
    return { ok: false, code: String(problem.code), problem };
  }

  /** For a request that has no reason to be refused. */
  async must<Body>(request: Request<Body>): Promise<Body> {
    const answer = await this.send(request);
    if (answer.ok) return answer.body;
    throw new Error(`${request.method} ${request.path} was refused: ${JSON.stringify(answer.problem)}`);
  }

  /** Sends one copy, whose answer is not cut. It is for a secret that is shown only once, before the faults begin. */
  async once<Body>(request: Request<Body>): Promise<Body> {
    const reply = await exchange(this.site.at(this.instance).url, this.wireOf(request));
    if (isSuccess(reply) && reply.text) return JSON.parse(reply.text) as Body;
    throw new Error(`${request.method} ${request.path} was answered ${reply.status}: ${reply.text}`);
  }

  /** Waits for the copies that it had stopped waiting for. */
  async finish(): Promise<void> {
    await Promise.all(this.unfinished);
  }

  private anyInstance(): number {
    return this.chance.between(0, this.site.instances.length - 1);
  }

  private moveOn(): void {
    const { length } = this.site.instances;
    this.instance = (this.instance + this.chance.between(1, length - 1)) % length;
  }

  private wireOf({ method, path, secret, body, ifMatch }: Request<never>): Wire {
    const headers: Wire['headers'] = { authorization: `Bearer ${secret}` };
    if (body) headers['content-type'] = 'application/json';
    if (method === 'POST') headers['idempotency-key'] = this.unique();
    if (ifMatch) headers['if-match'] = ifMatch;
    return { method, path, headers, body: body && JSON.stringify(body) };
  }

  private async attempt(wire: Wire, instance: number, mark?: string): Promise<Attempt> {
    const { history } = this;
    const { counts } = history;
    const cut = wire.method !== 'GET' && this.chance.percent(PERCENT.answerCut);
    const startedAt = performance.now();
    const reply = await exchange(this.site.at(instance).url, wire, cut);
    counts.requests++;
    if (reply.replayed) counts.replays++;
    if (reply.status === 0) counts.unanswered++;
    else if (reply.text === null) counts.answersCut++;
    else if (isSuccess(reply)) counts.answered2xx++;
    else if (reply.status === 503) counts.answered503++;
    else if (reply.status < 500) counts.refused++;
    else history.complain(`${wire.method} ${wire.path} was answered ${reply.status}.`);
    history.findings.expect(
      'halts',
      !saysHalted(reply) || startedAt < history.rewind.recoveredAt,
      () => `${wire.method} ${wire.path} found play halted, with no rewind.`,
    );
    const endedAt = performance.now();
    if (mark && wire.method === 'POST' && isSuccess(reply) && !reply.replayed)
      for (const listener of history.writeListeners) listener({ mark, instance, startedAt, endedAt });
    return { ...reply, startedAt, endedAt, doubtful: history.mayBeLostSince(startedAt) };
  }

  /** Decides a request's fate once every copy of it has ended. */
  private judge<Body>(request: Request<Body>, sentAt: number, final: Attempt, all: Attempt[]): void {
    const { method, path, mark, told } = request;
    const complain = (what: string) => this.history.complain(`${method} ${path} ${what}.`);
    const successes = all.filter(stands);
    const [first, ...others] = successes.flatMap(({ text }) => text || []);
    if (first && !stands(final)) told?.(JSON.parse(first) as Body, { sentAt, answeredAt: Date.now() });
    if (method === 'POST') {
      const differs = (text: string) =>
        text !== first && !isDeepStrictEqual(JSON.parse(text), JSON.parse(first ?? ''));
      if (others.some(differs) || new Set(successes.map(({ status }) => status)).size > 1)
        complain('got two different answers under one key');
      if (!isSuccess(final) && successes.some(({ endedAt }) => endedAt < final.startedAt))
        complain('was refused after it had succeeded');
    }
    // Under a key, a copy that was lost before the refusal began would have been replayed if it had landed.
    const mayHaveLanded = (copy: Attempt) =>
      !isRefusal(copy) && (method !== 'POST' || copy.endedAt > final.startedAt);
    let fate: Fate = all.some(mayHaveLanded) ? 'unknown' : 'refused';
    if (all.some(isSuccess)) fate = successes.length > 0 ? 'accepted' : 'doubtful';
    if (mark) this.history.noteFate(mark, fate);
  }
}
