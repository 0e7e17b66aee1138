import { clockTime } from './clock-time';

describe('a length of time', () => {
  it('reads as on a clock', () => {
    const times = [0, 999.9999, 59_900, 750_000, 3_723_000];
    expect(times.map(clockTime)).toEqual(['0:00', '0:01', '0:59', '12:30', '1:02:03']);
  });
});
