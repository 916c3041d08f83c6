import { setTimeout as sleep } from 'node:timers/promises';
import type { SignedListener } from '../../support/signed-listener';
import type { Fault } from '../fault';
import { stepInstanceClock } from '../single/clock-steps';
import { FAULTS } from '../single/faults';
import type { SingleServer } from '../single/single-server';
import type { Operator } from './operator';

const outageOf =
  (listener: SignedListener): Fault<SingleServer> =>
  async ({ chance }) => {
    await listener.stop();
    await sleep(chance.between(1000, 6000));
    await listener.start();
  };

/** A call is signed with its machine's time, so the operator refuses those of that instance. Nothing may be lost by it. */
const stepSeenBy =
  (...listeners: SignedListener[]): Fault<SingleServer> =>
  async (scene) => {
    for (const listener of listeners) listener.wrongClockExpected = true;
    await stepInstanceClock(scene);
    for (const listener of listeners) listener.wrongClockExpected = false;
  };

/** Those of a single server, and outages of the operator's. A rewind is left out: after it an admin must settle the calls. */
export function faultsWith({ wallet, receiver }: Operator): Record<string, Fault<SingleServer>> {
  return {
    ...Object.fromEntries(Object.entries(FAULTS).filter(([name]) => !name.includes('rewind'))),
    "a step of an instance's clock": stepSeenBy(wallet, receiver),
    'an outage of the wallet': outageOf(wallet),
    'an outage of the receiver': outageOf(receiver),
  };
}
