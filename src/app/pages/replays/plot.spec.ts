import { plotOf } from './plot';

describe('the plot of scores', () => {
  const levelsFor = (...scores: number[]) => plotOf(scores).levels.map(({ score }) => score);

  it('has round levels that reach the highest score', () => {
    expect(levelsFor(0)).toEqual([0, 1]);
    expect(levelsFor(3, 17)).toEqual([0, 5, 10, 15, 20]);
    expect(levelsFor(5488)).toEqual([0, 2000, 4000, 6000]);
  });

  it('spaces the runs evenly, and marks each new record', () => {
    expect(plotOf([2, 2, 1, 4]).dots.map(({ x, y, isRecord }) => [x, y, isRecord])).toEqual([
      [12.5, 50, true],
      [37.5, 50, false],
      [62.5, 75, false],
      [87.5, 0, true],
    ]);
  });
});
