import { dayOfDate } from '@app/data/results/day';
import { askedDay } from './asked-day';

describe('the date in a challenge’s address', () => {
  const today = dayOfDate('2027-01-02');

  it('is today, or any day of the calendar before it', () => {
    const days = [null, '2027-01-02', '2026-01-01'].map((date) => askedDay(date, today).day);
    expect(days).toEqual([today, today, today - 366]);
  });

  it('is refused with its cause', () => {
    const dates = ['2027-01-03', '2025-12-31', '2026-02-30', 'x'.repeat(99)];
    const advice = 'is not a date. Write the year, the month and the day, such as 2027-01-02.';
    expect(dates.map((date) => askedDay(date, today).problem)).toEqual([
      'The challenge of 3 January 2027 opens on that day. On this device it is 2 January 2027.',
      'There is no challenge for 31 December 2025. The first is that of 1 January 2026.',
      `“2026-02-30” ${advice}`,
      `“${'x'.repeat(40)}…” ${advice}`,
    ]);
  });
});
