import { lastDays } from './days';

describe("the operator's last days", () => {
  it.each([
    ['UTC', '2026-03-01T00:00:00Z', ['2026-02-28', '2026-03-01']],
    ['Pacific/Kiritimati', '2026-12-31T10:00:00Z', ['2026-12-31', '2027-01-01']],
    ['Asia/Kathmandu', '2026-06-02T18:14:59Z', ['2026-06-01', '2026-06-02']],
    // The day before has 23 hours.
    ['Europe/Malta', '2026-03-29T22:30:00Z', ['2026-03-29', '2026-03-30']],
  ])('are those of %s', (timeZone, now, days) => {
    expect(lastDays(2, timeZone, Date.parse(now))).toEqual(days);
  });
});
