import { isDeepStrictEqual } from 'node:util';
import type { Chance } from '../support/chance';
import type { Answer, Contract, Operation } from '../support/contract';
import { breakDraft, type Broken } from './breakages';
import { CleanRequests } from './clean-requests';
import type { DatabaseWatch } from './database-watch';
import { forgivingForms } from './forgiving-forms';
import { faultOf } from './judge';
import type { Stage } from './scene';
import { Trials } from './trials';
import { bytesOf, transmit, type Draft } from './wire';

const BATCH = 250;
const AT_ONCE = 6;
/** What a second, equal request alters in an answer: a change's stamps, and a report's time. */
const RESTAMPED = { updatedAt: null, version: null, at: null };
/** What time alone alters in an answer, at any depth. */
const TICKING = ['lastUsedAt', 'completeUntil'];

type Case = [Draft, Broken];

/** Sends every route of the document good requests, sloppy ones, broken ones and slow ones. */
export class RequestFuzzer {
  readonly trials = new Trials();
  private clean!: CleanRequests;

  constructor(
    private readonly stage: Stage,
    private readonly contract: Contract,
    private readonly watch: DatabaseWatch,
    private readonly chance: Chance,
  ) {}

  /** Shows that each route's request succeeds unbroken, so that a later refusal is the breakage's doing. */
  async sendClean(): Promise<void> {
    await this.newScene();
    for (const operation of this.contract.operations) {
      const draft = this.clean.draft(operation);
      const answer = await this.send([draft, { kind: 'clean', mayPass: true }]);
      if (answer && answer.status >= 400) this.report(draft, `is clean, but was refused: ${answer.text}`);
      await this.renewAfter(draft, answer);
    }
  }

  async sendForgivingForms(): Promise<void> {
    const broken = { kind: 'forgiving form', mayPass: true };
    for (const operation of this.contract.operations) {
      for (const form of forgivingForms(operation, this.clean)) {
        const { what, sloppy, plain } = form(this.clean);
        const answers = [await this.send([sloppy, broken]), await this.send([plain, broken])];
        const [first, second] = answers.map((answer) => lastingPartOf(answer?.body));
        if (!isDeepStrictEqual(first, second))
          this.report(sloppy, `(${what}) got ${answers[0]?.text}, but its clean form ${answers[1]?.text}`);
        await this.renewAfter(sloppy, answers[0] ?? null);
      }
    }
  }

  /** Routes with more to break get more of the requests. */
  async sendBroken(count: number): Promise<void> {
    const { clean, contract } = this;
    const weight = (operation: Operation) =>
      2 + clean.slots(operation).length + (operation.parameters?.length ?? 0);
    const operations = contract.operations.flatMap((operation) =>
      Array<Operation>(weight(operation)).fill(operation),
    );
    for (let sent = 0; sent < count; sent += BATCH) {
      const cases = Array.from({ length: Math.min(BATCH, count - sent) }, (_, index) =>
        this.newCase(contract.operations[sent + index] ?? this.chance.pick(operations)),
      );
      const mayWrite = ([{ method }, { mayPass }]: Case) => mayPass === true && method !== 'get';
      const harmless = cases.filter((each) => !mayWrite(each)).values();
      await this.expectNoChange(`requests ${sent + 1} to ${sent + cases.length}`, AT_ONCE, async () => {
        for (const each of harmless) await this.send(each);
      });
      // One at a time, since only those that are refused must leave the database as it was.
      // Changes come last: a bet after one that shortens a timer would time out during a later batch.
      const lateness = ([{ method }]: Case) => Number(method === 'patch');
      for (const each of cases.filter(mayWrite).sort((a, b) => lateness(a) - lateness(b))) {
        const answer = await this.send(each);
        const changed = await this.watch.changed();
        if (answer && answer.status >= 400 && changed.length > 0)
          this.report(each[0], `was refused, but changed ${changed.join()}`);
      }
      await this.newScene();
    }
  }

  /** On every route at once: headers that never end, and a body that never ends. */
  async sendSlowly(): Promise<void> {
    const slow = this.contract.operations.flatMap((operation) => {
      const draft = this.clean.draft(operation);
      const whole = bytesOf(draft);
      const head = Buffer.concat([
        whole.subarray(0, whole.indexOf('\r\n\r\n')),
        Buffer.from('\r\nx-slow: a'),
      ]);
      const long = bytesOf({ ...draft, headers: { ...draft.headers, 'content-length': '5000' } });
      return (operation.requestBody ? [head, long] : [head]).map((bytes) => ({ draft, bytes }));
    });
    await this.expectNoChange('slow senders', slow.length, async (index) => {
      const { draft, bytes } = slow[index] as (typeof slow)[number];
      const answer = await this.send([draft, { kind: 'slow sender', belowRoutes: true }], bytes);
      if (answer && answer.status !== 408)
        this.report(draft, `was sent slowly, and answered ${answer.status}`);
    });
  }

  private newCase(operation: Operation): Case {
    const draft = this.clean.draft(operation);
    return [draft, breakDraft({ operation, draft, clean: this.clean, chance: this.chance })];
  }

  private async expectNoChange(
    what: string,
    senders: number,
    send: (index: number) => Promise<void>,
  ): Promise<void> {
    await this.watch.changed();
    await Promise.all(Array.from({ length: senders }, (_, index) => send(index)));
    const changed = await this.watch.changed();
    if (changed.length > 0) this.trials.findings.push(`The ${what} changed ${changed.join()}.`);
  }

  private async send([draft, broken]: Case, slowBytes?: Buffer): Promise<Answer | null> {
    const reply = await transmit(
      Number(new URL(this.stage.url).port),
      slowBytes ?? bytesOf(draft),
      !!slowBytes,
    );
    this.trials.count(broken.kind, typeof reply === 'string' ? reply : reply.status);
    const fault = faultOf(this.contract, draft, broken, reply);
    if (fault) this.report(draft, `(${broken.kind}) ${fault}`);
    return typeof reply === 'string' ? null : reply;
  }

  private report(draft: Draft, fault: string): void {
    const request = bytesOf(draft)
      .toString()
      .replace(/(.)\1{20,}/gu, '$1$1$1…');
    this.trials.findings.push(
      `${draft.method} ${draft.route} ${fault}\n  ${JSON.stringify(request.slice(0, 600))}`,
    );
  }

  /** A change to a thing of the scene may have used it up. */
  private async renewAfter({ method, path }: Draft, answer: Answer | null): Promise<void> {
    if (method !== 'get' && 'id' in path && answer && answer.status < 400) await this.newScene();
  }

  private async newScene(): Promise<void> {
    this.clean = new CleanRequests(this.contract, await this.stage.newScene());
  }
}

function lastingPartOf(body: unknown): unknown {
  const text = JSON.stringify({ ...(body as object), ...RESTAMPED });
  return JSON.parse(text, (name, value: unknown) => (TICKING.includes(name) ? null : value));
}
