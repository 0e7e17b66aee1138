import { dayOfDate } from '@app/data/results/day';
import { dailyRequest, dayOfGame } from './daily-request';

describe('the day of a game', () => {
  const day = dayOfDate('2026-12-31');
  const run = dailyRequest(day);

  it('is found on that day, long after it, and across the date line', () => {
    expect([day, day + 400, day - 2].map((today) => dayOfGame(run, today))).toEqual([
      day,
      day,
      day,
    ]);
  });

  it('is none for another mix or seed, or for a day that has begun nowhere', () => {
    expect(dayOfGame({ ...run, normalisedAddress: 'custom?' }, day)).toBeNull();
    expect(dayOfGame({ ...run, seed: 7 }, day)).toBeNull();
    expect(dayOfGame(run, day - 3)).toBeNull();
  });
});
