import {
  choice,
  flag,
  object,
  oldestForm,
  orNull,
  schemaOf,
  since,
  valuesOf,
  whole,
  withoutDefaults,
} from './shapes';

// Rules as a second version might have them.
const FIELDS = {
  decks: whole(1, 8),
  surrender: choice(['none', 'late'], { 2: ['early'] }),
  charlie: since(2, { ...orNull(whole(5, 7)), default: null }),
  peeks: since(3, { ...flag, default: true }),
};
const rules = object(FIELDS);
const versionsOf = (value) => [1, 2, 3].filter((version) => rules.fits(value, version));

it.each([
  [{ decks: 6, surrender: 'late' }, [1, 2, 3]],
  [{ decks: 6, surrender: 'early' }, [2, 3]],
  [{ decks: 6, surrender: 'late', charlie: 5 }, [2, 3]],
  [{ decks: 6, surrender: 'late', charlie: null }, [2, 3]],
  [{ decks: 6, surrender: 'early', peeks: false }, [3]],
  [{ decks: 6, surrender: 'late', charlie: 4 }, []],
  [{ decks: 6, surrender: 'late', jokers: 2 }, []],
  [{ decks: 6, surrender: 'late', constructor: 2 }, []],
  [{ decks: 6 }, []],
])('%j can be said by the versions %j', (value, versions) => expect(versionsOf(value)).toEqual(versions));

it('leaves a later field out while it has its default, however deep it lies', () => {
  const table = { name: 'Not signed', rules: { decks: 6, surrender: 'none', charlie: null, peeks: false } };
  expect(oldestForm({ rules }, table)).toStrictEqual({
    rules: { decks: 6, surrender: 'none', peeks: false },
  });
});

it('keeps an unknown field, for a check to refuse', () => {
  expect(withoutDefaults(FIELDS, { charlie: null, peeks: undefined, jokers: 2 })).toStrictEqual({
    jokers: 2,
  });
});

it('requires only the fields of version 1 in a schema, and lists the values of all', () => {
  expect(schemaOf(FIELDS)).toMatchObject({
    required: ['decks', 'surrender'],
    properties: {
      surrender: { enum: ['none', 'late', 'early'] },
      charlie: { type: 'integer', nullable: true },
    },
  });
  expect(valuesOf(FIELDS.charlie)).toEqual([null, 5, 6, 7]);
});
