import { bestKeyOf, dayAt } from '@app/data/results/day';
import { dailyRequest, dailyScreenFor } from './daily-request';

describe('a race against a daily run', () => {
  const day = dayAt(Date.UTC(2027, 0, 1));
  const { seed, address } = dailyRequest(day);
  const run = { seed: seed!, address: address! };

  it('counts for that day', () => {
    expect(dailyScreenFor(run, day)?.scoring).toEqual({
      kind: 'personalBest',
      key: bestKeyOf(day),
    });
  });

  it('does not count on another day, or with another mix', () => {
    expect(dailyScreenFor(run, dayAt(Date.UTC(2027, 0, 2)))).toBeUndefined();
    expect(dailyScreenFor({ ...run, address: { mode: 'custom', query: {} } }, day)).toBeUndefined();
  });
});
