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

  it('holds back the winnings and the next move until the cards are shown', () => {
    const { round, log } = natural('rnd_1');
    playback.add('rnd_1', log, round);
    expect([playback.unshownReturns, playback.current]).toEqual([2500, undefined]);
    jest.runAllTimers();
    expect([playback.unshownReturns, playback.current]).toEqual([0, round]);
  });
});
