import { periodAt } from './calendar';

it.each([
  ['day', 'UTC', '2027-02-28T23:59:59.999Z', '2027-02-28T00:00Z', '2027-03-01T00:00Z'],
  ['day', 'Asia/Kathmandu', '2027-01-01T18:15Z', '2027-01-01T18:15Z', '2027-01-02T18:15Z'],
  ['day', 'Pacific/Kiritimati', '2027-01-01T10:00Z', '2027-01-01T10:00Z', '2027-01-02T10:00Z'],
  // 23 and 25 hours.
  ['day', 'Europe/Berlin', '2027-03-28T12:00Z', '2027-03-27T23:00Z', '2027-03-28T22:00Z'],
  ['day', 'Europe/Berlin', '2027-10-31T12:00Z', '2027-10-30T22:00Z', '2027-10-31T23:00Z'],
  // Havana skips midnight in March, and has it twice in November.
  ['day', 'America/Havana', '2023-03-12T12:00Z', '2023-03-12T05:00Z', '2023-03-13T04:00Z'],
  ['day', 'America/Havana', '2023-11-05T12:00Z', '2023-11-05T04:00Z', '2023-11-06T05:00Z'],
  // A Sunday, and the Monday after it.
  ['week', 'America/New_York', '2027-01-04T04:59Z', '2026-12-28T05:00Z', '2027-01-04T05:00Z'],
  ['week', 'America/New_York', '2027-01-04T05:00Z', '2027-01-04T05:00Z', '2027-01-11T05:00Z'],
  ['month', 'Australia/Sydney', '2027-12-31T12:59Z', '2027-11-30T13:00Z', '2027-12-31T13:00Z'],
  ['month', 'UTC', '2028-02-29T12:00Z', '2028-02-01T00:00Z', '2028-03-01T00:00Z'],
] as const)('the %s in %s at %s runs from %s to %s', (period, zone, at, from, to) => {
  expect(periodAt(period, zone, Date.parse(at))).toEqual({ fromMs: Date.parse(from), toMs: Date.parse(to) });
});
