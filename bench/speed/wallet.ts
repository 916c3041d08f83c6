import { setTimeout as sleep } from 'node:timers/promises';
import { waitForLog } from '../support/load-rounds';
import { queryOnce } from '../support/postgres';
import { waitFor } from '../support/processes';
import { playFlatOut, playPaced, untiring } from './player';
import { CLIENTS, median, percentile, progress, type Rig } from './rig';

const PAIRS = 3;
const LEAST_SHARE = 0.5;
const MOST_SLOWING = 2;
const TROUBLED_PLAYERS = 200;

/** Throughput at a table that a wallet funds, which answers at once, against that at a table that Pitboss funds. */
export async function measureWallet(rig: Rig, seconds: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const instance = await rig.serve(databaseUrl);
  const wallet = await rig.wallet(instance);
  const sides = {
    pitboss: await rig.seat(instance, CLIENTS),
    operator: await rig.seat(instance, CLIENTS, { wallet }),
  };
  const run = async (side: keyof typeof sides, seconds: number) => {
    const rate = await playFlatOut(sides[side], seconds);
    await Promise.all([waitForLog(databaseUrl), waitForCalls(databaseUrl)]);
    return rate;
  };
  // The first pair only warms the instance.
  const runs: Record<keyof typeof sides, number>[] = [];
  for (let pair = 0; pair <= PAIRS; pair++)
    runs.push({ pitboss: await run('pitboss', seconds), operator: await run('operator', seconds) });
  runs.shift();
  if (wallet.violations[0]) throw new Error(wallet.violations[0]);
  const pitbossPerSecond = median(runs.map(({ pitboss }) => pitboss));
  const operatorPerSecond = median(runs.map(({ operator }) => operator));
  const share = operatorPerSecond / pitbossPerSecond;
  const target = `A table on the operator's wallet makes at least ${LEAST_SHARE} of the moves a second`;
  return { pitbossPerSecond, operatorPerSecond, share, runs, target, met: share >= LEAST_SHARE };
}

/** Two operators on one instance, each with a wallet. The latency of one, while the other's wallet answers and while it hangs. */
export async function measureNeighbour(rig: Rig, seconds: number, perSecond: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const instance = await rig.serve(databaseUrl);
  const quiet = await rig.seat(instance, CLIENTS, { wallet: await rig.wallet(instance) });
  const key = await rig.newOperator(databaseUrl);
  const wallet = await rig.wallet(instance, key);
  const troubled = (await rig.seat(instance, TROUBLED_PLAYERS, { wallet, key })).map(untiring);
  let callsHung = 0;

  const p99Ms = async (hanging: boolean) => {
    wallet.intercept = () => (hanging ? (callsHung++, 'hang') : undefined);
    const [latencies] = await Promise.all([
      playPaced(quiet, perSecond / 2, seconds),
      playPaced(troubled, perSecond / 2, seconds),
      sleep(seconds * 1000).then(() => (hanging = false)),
    ]);
    await waitForCalls(databaseUrl);
    return percentile(
      latencies.map(({ sinceDueMs }) => sinceDueMs),
      0.99,
    );
  };
  await p99Ms(false);
  const runs: { answering: number; hanging: number }[] = [];
  for (let pair = 1; pair <= PAIRS; pair++) {
    const run = { answering: await p99Ms(false), hanging: await p99Ms(true) };
    progress(`${pair} of ${PAIRS}: p99 ${run.answering.toFixed(1)} ms, and ${run.hanging.toFixed(1)} ms`);
    runs.push(run);
  }
  const answeringP99Ms = median(runs.map(({ answering }) => answering));
  const hangingP99Ms = median(runs.map(({ hanging }) => hanging));
  const ratio = hangingP99Ms / answeringP99Ms;
  const target = `While one operator's wallet hangs, another's p99 is at most ${MOST_SLOWING} times as long`;
  return {
    offeredPerSecond: perSecond,
    answeringP99Ms,
    hangingP99Ms,
    ratio,
    callsHung,
    runs,
    target,
    met: ratio <= MOST_SLOWING,
  };
}

export async function countPendingCalls(databaseUrl: string): Promise<number> {
  const sql = `SELECT count(*) FROM wallet_transactions WHERE status = 'pending'`;
  return Number((await queryOnce(databaseUrl, sql))[0]?.count);
}

function waitForCalls(databaseUrl: string): Promise<unknown> {
  return waitFor("the wallet's pending calls", async () => (await countPendingCalls(databaseUrl)) === 0);
}
