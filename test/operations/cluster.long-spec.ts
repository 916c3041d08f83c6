import { Cluster } from '../../bench/faults/cluster/cluster';
import { planFailovers, type Outage } from '../../bench/faults/cluster/failovers';
import { canRunCluster, CLUSTER_NEEDS } from '../../bench/faults/cluster/programs';
import { FaultRun } from '../../bench/faults/fault-run';
import { describeWith } from '../support/needs';

describeWith(CLUSTER_NEEDS, canRunCluster())('the cluster of the manual', () => {
  let cluster: Cluster;
  afterAll(() => cluster?.remove());

  it('replaces a frozen primary, takes it back as a standby, and loses nothing', async () => {
    cluster = await Cluster.start();
    const outages: Outage[] = [];
    const plan = { seed: 'short', rounds: 200, players: 8, minutes: 3 };
    // Only the full run judges how soon play resumes. No machine meets this limit, which shows that the check can fail.
    const run = new FaultRun(cluster, plan, planFailovers(1, outages, 0));
    await run.play();
    const { findings, stored } = await run.check();

    expect(findings).toEqual([{ check: 'resumed', detail: expect.stringMatching(/^It took \d+ ms/) }]);
    expect(outages.map(({ from, to }) => from === to)).toEqual([false]);
    const { answered503, streamMessages } = run.history.counts;
    expect(Math.min(answered503, streamMessages, stored.cards)).toBeGreaterThan(0);
  }, 1_200_000);
});
