import { setTimeout as sleep } from 'node:timers/promises';
import { playPaced, untiring } from './player';
import { megabytes } from './process-usage';
import { CLIENTS, median, progress, type Rig } from './rig';
import { countPendingCalls } from './wallet';

const PLAYERS_ON_WALLET = 1000;
const WARM_UP_SECONDS = 20;
const SAMPLES = 30;
const SAMPLES_PER_SPELL = 5;
const MOST_GROWTH = 1.1;

/** Memory while an operator's wallet and receiver are dead. In turns they hang, and refuse connections. */
export async function measureOutage(rig: Rig, minutes: number, perSecond: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const instance = await rig.serve(databaseUrl);
  const [wallet, receiver] = [await rig.wallet(instance), await rig.receiver(instance)];
  const onWallet = (await rig.seat(instance, PLAYERS_ON_WALLET, { wallet })).map(untiring);
  // These are funded by Pitboss, so they play on, and their events pile up.
  const others = (await rig.seat(instance, CLIENTS)).map(untiring);
  let [stakesTurnedAway, roundsFinished] = [0, 0];
  const play = (seconds: number) =>
    Promise.all([
      playPaced(onWallet, perSecond / 2, seconds, (round) => round ?? stakesTurnedAway++),
      playPaced(others, perSecond / 2, seconds, (round) => round?.finishedAt && roundsFinished++),
    ]);
  await play(WARM_UP_SECONDS);

  [stakesTurnedAway, roundsFinished] = [0, 0];
  wallet.intercept = receiver.intercept = () => 'hang' as const;
  const samples: number[] = [];
  const watch = async () => {
    for (let hanging = true; samples.length < SAMPLES;) {
      await sleep((minutes * 60_000) / SAMPLES);
      samples.push(megabytes(instance.pid, 'VmRSS'));
      if (samples.length % SAMPLES_PER_SPELL !== 0) continue;
      progress(`${samples.length} of ${SAMPLES}: ${samples.at(-1)} MB`);
      hanging = !hanging;
      for (const listener of [wallet, receiver]) await (hanging ? listener.start() : listener.stop());
    }
  };
  await Promise.all([play(minutes * 60), watch()]);

  // The first third is left out, since the heap grows to its working size in it.
  const third = SAMPLES / 3;
  const growth = median(samples.slice(-third)) / median(samples.slice(third, -third));
  return {
    minutes,
    offeredPerSecond: perSecond,
    stakesTurnedAway,
    roundsFinished,
    pendingCalls: await countPendingCalls(databaseUrl),
    megabytes: samples,
    growth,
    target: `Memory is flat: its median in the last third is at most ${MOST_GROWTH} times that in the middle third`,
    met: growth <= MOST_GROWTH,
  };
}
