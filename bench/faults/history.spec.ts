import { History } from './history';

describe('the time at which play has resumed', () => {
  it("is that of the slowest instance's first move that was sent after the outage", async () => {
    const history = new History();
    const resumed = history.playedOnAll(2, 100);
    const writes = [
      { mark: 'bet a', instance: 0, startedAt: 110, endedAt: 120 },
      { mark: 'bet b', instance: 1, startedAt: 90, endedAt: 130 },
      { mark: 'transfer c', instance: 1, startedAt: 110, endedAt: 140 },
      { mark: 'action d', instance: 1, startedAt: 110, endedAt: 6000 },
      { mark: 'bet e', instance: 0, startedAt: 200, endedAt: 7000 },
    ];
    for (const write of writes) for (const listener of history.writeListeners) listener(write);
    expect(await resumed).toBe(6000);
  });
});
