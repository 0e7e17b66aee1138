import { dateOf, dayOfDate } from '@app/data/results/day';
import { dayAfterKey, numberInMonth, weeksOf, withinCalendar } from './month';

describe('a month', () => {
  const numbersIn = (first: string) =>
    weeksOf(dayOfDate(first)).map((week) =>
      week.map((day) => (day ? numberInMonth(day) : '-')).join(' '),
    );

  it('is laid out in weeks from Monday', () => {
    expect(numbersIn('2027-02-01').length).toBe(4);
    const weeks = numbersIn('2026-11-01');
    expect([weeks.length, weeks[0], weeks[5]]).toEqual([6, '- - - - - - 1', '30 - - - - - -']);
  });

  it('is crossed by the keys of a date picker', () => {
    const keys = ['ArrowRight', 'ArrowUp', 'Home', 'End', 'PageUp', 'PageDown'];
    expect(keys.map((key) => dateOf(dayAfterKey(key, dayOfDate('2027-01-31'))!))).toEqual([
      '2027-02-01',
      '2027-01-24',
      '2027-01-01',
      '2027-01-31',
      '2026-12-31',
      '2027-02-28',
    ]);
    expect(dayAfterKey('Enter', 0)).toBeUndefined();
  });

  it('is crossed as it is seen where its weeks run from right to left', () => {
    const keys = ['ArrowLeft', 'ArrowRight', 'ArrowDown'];
    expect(keys.map((key) => dayAfterKey(key, 100, true))).toEqual([101, 99, 107]);
  });

  it('leads neither past today nor before the first day', () => {
    const today = dayOfDate('2027-01-10');
    expect([0, today + 1].map((day) => dateOf(withinCalendar(day, today)))).toEqual([
      '2026-01-01',
      '2027-01-10',
    ]);
  });
});
