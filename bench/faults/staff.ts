import { setTimeout as sleep } from 'node:timers/promises';
import type { RoundDto } from '../../src/rounds/round.dto';
import type { Chance } from '../support/chance';
import type { Caller } from './caller';
import { transfer, type Floor } from './floor';

type Job = (floor: Floor, caller: Caller, chance: Chance) => Promise<void>;

const cashier: Job = (floor, caller, chance) =>
  transfer(
    floor,
    caller,
    chance,
    chance.pick(floor.playerIds),
    chance.pick(['deposit', 'withdrawal'] as const),
  );

const changeLimits: Job = async ({ tables, adminKey: secret }, caller, chance) => {
  const table = chance.pick(tables);
  const path = `/v1/tables/${table.id}`;
  const read = await caller.send({ method: 'GET', path, secret });
  const name = caller.unique();
  // New rules retire the running shoes, so their seeds are revealed in the midst of play.
  const rules = chance.percent(20) ? { dealerHitsSoft17: chance.percent(50) } : undefined;
  const changed = await caller.send({
    method: 'PATCH',
    path,
    secret,
    body: { name, minBet: 100 * chance.between(1, 2), maxBet: 100 * chance.between(29, 60), rules },
    ifMatch: read.ok ? read.etag : undefined,
    mark: `table ${name}`,
  });
  if (changed.ok && !changed.doubtful) table.version = Number(changed.etag?.replace(/\D/g, ''));
};

const voidRound: Job = async ({ openRounds, history, adminKey }, caller, chance) => {
  if (openRounds.size === 0) return;
  const reason = caller.unique();
  await caller.send<RoundDto>({
    method: 'POST',
    path: `/v1/rounds/${chance.pick([...openRounds.values()])}/void`,
    secret: adminKey,
    body: { reason },
    mark: `void ${reason}`,
    told: (round, span) => history.noteMove(round, span),
  });
};

const keepCheckpoint: Job = async ({ history, adminKey }, caller) => {
  await caller.must({
    method: 'GET',
    path: '/v1/audit/checkpoint',
    secret: adminKey,
    told: (checkpoint) => history.checkpoints.push(JSON.stringify(checkpoint)),
  });
};

/** Each job with its longest pause, in milliseconds. */
export const JOBS: [Job, number][] = [
  [cashier, 200],
  [cashier, 200],
  [changeLimits, 2000],
  [voidRound, 500],
  [keepCheckpoint, 8000],
];

export async function work(
  [job, pauseMs]: [Job, number],
  floor: Floor,
  caller: Caller,
  chance: Chance,
): Promise<void> {
  while (!floor.closing) {
    await job(floor, caller, chance);
    for (let left = chance.between(0, pauseMs); left > 0 && !floor.closing; left -= 200)
      await sleep(Math.min(left, 200));
  }
}
