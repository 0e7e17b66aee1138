import { range } from '@engine/lists';
import { dateOf, dayAt, dayOfDate } from './day';

describe('a day', () => {
  it('runs from one local midnight to the next, on every day of a year', () => {
    const first = dayOfDate('2027-01-01');
    for (const days of range(365)) {
      const midnight = new Date(2027, 0, 1 + days).getTime();
      expect([dayAt(midnight - 1), dayAt(midnight)]).toEqual([first + days - 1, first + days]);
    }
  });

  it('is read from its date, and from nothing else', () => {
    expect(dateOf(dayOfDate('2028-02-29'))).toBe('2028-02-29');
    for (const text of ['', 'today', '2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01T00:00Z'])
      expect(dayOfDate(text)).withContext(text).toBeNaN();
  });
});
