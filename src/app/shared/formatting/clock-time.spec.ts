import { clockTime, exactTime, timeGap } from './clock-time';

describe('a length of time', () => {
  it('reads as on a clock', () => {
    const times = [0, 999.9999, 59_900, 750_000, 3_723_000];
    expect(times.map(clockTime)).toEqual(['0:00', '0:01', '0:59', '12:30', '1:02:03']);
  });

  it('reads to the millisecond, also where sixtieths add up to a hair under it', () => {
    const times = [0, 75, 7125, 59_999.9999, 61_016.6667];
    expect(times.map(exactTime)).toEqual([
      '0:00.000',
      '0:00.075',
      '0:07.125',
      '1:00.000',
      '1:01.017',
    ]);
  });

  it('has its sign as a gap', () => {
    expect([-125, 0, 61_500].map(timeGap)).toEqual(['−0.125', '±0.000', '+61.500']);
  });
});
