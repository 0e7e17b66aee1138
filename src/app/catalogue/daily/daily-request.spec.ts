import { bestKeyOf, dayAt } from '@app/data/results/day';
import { dailyContestFor, dailyRequest } from './daily-request';

describe('a race against a daily run', () => {
  const day = dayAt(Date.UTC(2027, 0, 1));
  const run = dailyRequest(day);

  it('counts for that day', () => {
    expect(dailyContestFor(run, day)?.scoring).toEqual({
      kind: 'personalBest',
      key: bestKeyOf(day),
    });
  });

  it('does not count on another day, or with another mix', () => {
    expect(dailyContestFor(run, dayAt(Date.UTC(2027, 0, 2)))).toBeNull();
    expect(dailyContestFor({ ...run, normalisedAddress: 'custom?' }, day)).toBeNull();
  });
});
