import { deal } from '../../test/support/felt';
import { Playback } from './playback';

/** A natural, as the round `id`. */
function natural(id) {
  const felt = deal('AS 9H KS 9C');
  return { round: { ...felt.view('a'), id }, log: felt.events.map((event) => ({ ...event, roundId: id })) };
}

let shown, playback;
beforeEach(() => {
  jest.useFakeTimers();
  shown = [];
  playback = new Playback(
    (event) => shown.push(event),
    () => false,
  );
});
afterEach(() => jest.useRealTimers());

describe('the playback', () => {
  it('shows each event once and in order, however they arrive', () => {
    const [first, second] = [natural('rnd_1'), natural('rnd_2')];
    playback.add('rnd_1', first.log.slice(3));
    playback.add('rnd_1', first.log.slice(0, 5));
    playback.add('rnd_2', second.log, second.round);
    playback.add('rnd_1', first.log, first.round);
    jest.runAllTimers();
    playback.add('rnd_1', first.log, first.round);
    jest.runAllTimers();
    expect(shown).toEqual([...first.log, ...second.log]);
    expect(playback.current).toBe(second.round);
  });

  it("leaves the player's result on the felt for a while, though the next round has opened", () => {
    const [first, second] = [natural('rnd_1'), natural('rnd_2')];
    const opened = {
      ...second.round,
      status: 'betting',
      shoeId: null,
      finishedAt: null,
      lastSeq: 1,
      bets: [],
    };
    playback.add('rnd_1', first.log, first.round);
    playback.add('rnd_2', second.log.slice(0, 1), opened);
    while (!playback.scene.finishedAt) jest.advanceTimersToNextTimer();
    jest.advanceTimersByTime(3000);
    expect([playback.scene.id, playback.current]).toEqual([first.log[0].roundId, opened]);
    jest.runAllTimers();
    expect(playback.scene.id).toBe('rnd_2');
  });

  it('holds back the winnings and the next move until the cards are shown', () => {
    const { round, log } = natural('rnd_1');
    playback.add('rnd_1', log, round);
    expect([playback.unshownReturns, playback.current]).toEqual([2500, undefined]);
    jest.runAllTimers();
    expect([playback.unshownReturns, playback.current]).toEqual([0, round]);
  });
});
