import { deal } from '../../../test/support/felt';
import { forRandomRounds, play } from '../../../test/support/random-rounds';
import { canonicalJson } from '../fairness/canonical-json';
import { flag, orNull, since, whole } from '../shapes';
import { packEvents, Packing, unpackEvents } from './packing';
import { LATEST_VERSION } from './versions';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const storedAndRead = (event, change = (packed) => packed) => {
  const events = change(viaJson(packEvents([event], LATEST_VERSION)));
  return unpackEvents({ roundId: event.roundId, firstSeq: event.seq, at: Date.parse(event.at), events })[0];
};

it('gives back the signed text of every event', () => {
  forRandomRounds(60, (plan) => {
    const { events } = play(plan);
    expect(canonicalJson(events.map((event) => storedAndRead(event)))).toBe(canonicalJson(events));
  });
});

describe('with the fields of a later version', () => {
  const first = { box: whole(1), hand: orNull(whole(1)) };
  const older = new Packing({ fields: first });
  const newer = new Packing({ fields: { ...first, line: since(2, orNull(whole(1))), side: since(2, flag) } });

  it.each([
    [{ box: 1, hand: null }, [1, null]],
    [{ box: 1, hand: 2, line: null }, [1, 2, { line: null }]],
    [{ box: 1, hand: 2, side: true }, [1, 2, { side: true }]],
  ])('%j is stored as %j, and both versions read it back whole', (value, packed) => {
    expect(viaJson(newer.pack(value))).toEqual(packed);
    expect([newer.unpack(packed), older.unpack(packed)]).toStrictEqual([value, value]);
  });

  it('a new type of event is stored by name, so that an older program reads it whole', () => {
    const events = [
      ['side_bet_settled', ...new Packing({ fields: first, since: 2 }).pack({ box: 1, hand: null })],
    ];
    expect(unpackEvents({ roundId: 'rnd_1', firstSeq: 7, at: 0, events })).toStrictEqual([
      {
        roundId: 'rnd_1',
        seq: 7,
        at: '1970-01-01T00:00:00.000Z',
        type: 'side_bet_settled',
        box: 1,
        hand: null,
      },
    ]);
  });

  it('a new rule stays in the text of a round that an older program reads', () => {
    const [opened] = deal('TS 9H KD 9C').events;
    const read = storedAndRead(opened, (events) => (events[0][1].push({ charlie: 5 }), events));
    expect(read).toStrictEqual({ ...opened, rules: { ...opened.rules, charlie: 5 } });
  });

  it.each([[[1, 2, 3]], [[1, 2, { box: 7 }]], [[1, 2, { type: 'other' }]], [[1, 2, {}, {}]]])(
    'the damage in %j is kept, for a check to find',
    (packed) => {
      expect(newer.unpack(packed)).toStrictEqual({ box: 1, hand: 2, unnamedValues: packed.slice(2) });
    },
  );
});

it('refuses to store a field that it would lose', () => {
  const [, bet] = deal('TS 9H KD 9C').events;
  expect(() => packEvents([{ ...bet, sideBets: {} }], 1)).toThrow(/does not know the sideBets in event 2/);
});
