import { bestKeyOf, bestOn, lateKeyOf } from './daily-bests';
import { dayOfDate } from './day';
import type { Bests } from './personal-results';
import { changeOverMarks, longestStreak, streakOn } from './streak';

const TODAY = dayOfDate('2027-01-01');

const scored = (...daysAgo: number[]): Bests =>
  Object.fromEntries(daysAgo.map((ago) => [bestKeyOf(TODAY - ago), 1]));

describe('a streak', () => {
  const streakWith = (...daysAgo: number[]) => streakOn(scored(...daysAgo), TODAY);

  it('counts the days in a row with a score', () => expect(streakWith(0, 1, 2, 4)).toBe(3));
  it('waits for today to be played', () => expect(streakWith(1, 2)).toBe(2));
  it('ends with a day that was missed', () => expect(streakWith(2, 3)).toBe(0));

  it('is not mended by playing that day later, though the score is its best', () => {
    const bests = { ...scored(0, 2, 3), [lateKeyOf(TODAY - 1)]: 9 };
    expect([streakOn(bests, TODAY), longestStreak(bests), bestOn(bests, TODAY - 1)]).toEqual([
      1, 2, 9,
    ]);
  });
});

describe('a streak from UTC days', () => {
  const changedOver = (bests: Bests, isEast: boolean, today = TODAY): Bests => ({
    ...bests,
    ...changeOverMarks(bests, today, isEast),
  });

  it('keeps a score for tomorrow, west of Greenwich', () => {
    expect(streakOn(changedOver(scored(-1, 0, 1), false), TODAY)).toBe(3);
    expect(streakOn(changedOver(scored(-1), false), TODAY)).toBe(1);
  });

  it('passes over the date that was skipped east of it, and goes on', () => {
    const bests = changedOver(scored(2, 3, 4), true);
    expect(streakOn(bests, TODAY)).toBe(3);
    const played = { ...bests, ...scored(0) };
    expect([streakOn(played, TODAY), longestStreak(played)]).toEqual([4, 4]);
  });

  it('is excused no day in the west, no two days, and no later day', () => {
    expect(streakOn(changedOver(scored(2, 3), false), TODAY)).toBe(0);
    expect(streakOn(changedOver(scored(3, 4), true), TODAY)).toBe(0);
    const played = { ...changedOver(scored(1), true), ...scored(0) };
    expect(streakOn(changedOver(played, true, TODAY + 2), TODAY + 2)).toBe(0);
  });
});
