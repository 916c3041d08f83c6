import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Log } from '../platform/log';
import { Problem } from '../platform/problems/problem';
import { Repeater } from '../platform/repeater';
import { Outbox, type Payee, type Step } from './outbox';
import { WalletClient } from './wallet-client';

/** `busy`: somebody else is sending, or a debit is still pending. */
export type Delivery = 'delivered' | 'failed' | 'busy';

const LOOK_EVERY_MS = 1000;
const BACKLOG_PAUSE_MS = 50;
/** Bounds what a hanging wallet can hold. A player who waits to stake is served beyond it. */
const MOST_PLAYERS_PER_OPERATOR = 256;
const GRACE_AT_STOP_MS = 1000;

/** Sends credits and rollbacks until the wallet confirms them: one at a time for each player, from any instance. */
@Injectable()
export class Courier implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly repeater: Repeater;
  /** By player. `again` is set if more was committed meanwhile. */
  private readonly running = new Map<string, { done: Promise<Delivery>; again: boolean }>();
  private readonly runningFor = new Map<string, number>();
  private readonly stopping = new AbortController();
  /** Never in a command such as `pitboss recover`. */
  private serving = false;

  constructor(
    private readonly outbox: Outbox,
    private readonly wallet: WalletClient,
    private readonly log: Log,
  ) {
    this.repeater = new Repeater('sending wallet calls', log, async () => {
      const due = await outbox.due(MOST_PLAYERS_PER_OPERATOR);
      const started = due.filter((payee) => this.wake(payee)).length;
      return started > MOST_PLAYERS_PER_OPERATOR / 2 ? BACKLOG_PAUSE_MS : LOOK_EVERY_MS;
    });
  }

  /** Starts on the player's calls that are due, if there is room. Else the next look finds them. */
  wake(payee: Payee): boolean {
    const running = this.running.get(payee.playerId);
    if (running) running.again = true;
    const full = (this.runningFor.get(payee.operatorId) ?? 0) >= MOST_PLAYERS_PER_OPERATOR;
    if (running || full || !this.serving) return false;
    void this.start(payee, 'due');
    return true;
  }

  /** Resolves when this instance has done with what it is sending for the player now. */
  idle({ playerId }: Payee): Promise<unknown> | undefined {
    return this.running.get(playerId)?.done;
  }

  /** Sends all of the player's calls now, whatever their pauses, and stops at the first that fails. */
  flush(payee: Payee): Promise<Delivery> {
    return this.running.get(payee.playerId)?.done ?? this.start(payee, 'any');
  }

  onApplicationBootstrap(): void {
    this.serving = true;
    this.repeater.runWithin(0);
  }

  async onModuleDestroy(): Promise<void> {
    this.serving = false;
    await this.repeater.stop();
    const done = Promise.all([...this.running.values()].map((running) => running.done));
    await Promise.race([done, sleep(GRACE_AT_STOP_MS, undefined, { ref: false })]);
    this.stopping.abort();
    await done;
  }

  private start({ operatorId, playerId }: Payee, take: Step['take']): Promise<Delivery> {
    const count = (change: number) => {
      const running = (this.runningFor.get(operatorId) ?? 0) + change;
      if (running > 0) this.runningFor.set(operatorId, running);
      else this.runningFor.delete(operatorId);
    };
    const payee = { operatorId, playerId };
    const done = this.deliver({ ...payee, take })
      .catch((error: unknown): Delivery => {
        if (!(error instanceof Problem))
          this.log.error({ playerId, error }, 'a wallet call could not be sent');
        return 'failed';
      })
      .finally(() => {
        count(-1);
        this.running.delete(playerId);
        if (running.again) this.wake(payee);
      });
    const running = { done, again: false };
    count(1);
    this.running.set(playerId, running);
    return done;
  }

  private async deliver(step: Step): Promise<Delivery> {
    let taken = await this.outbox.step(step);
    while (taken.call) {
      const sent = { call: taken.call, answer: await this.wallet.send(taken.call, this.stopping.signal) };
      if (sent.answer.outcome !== 'confirmed') {
        await this.outbox.step({ ...step, sent, take: 'none' });
        return 'failed';
      }
      taken = await this.outbox.step({ ...step, sent });
    }
    return taken.pending ? 'busy' : 'delivered';
  }
}
