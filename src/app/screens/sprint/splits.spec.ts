import { NO_RECORD } from '@app/data/sprints/sprint-records';
import { compareSplits, sumOfBest } from './splits';

const MARKS = [5, 10, 15];
const RECORD = {
  best: { runId: 'best', at: 0, seed: 0, splits: [100, 200, 300] },
  segments: [80, 100, 90],
};

describe('splits', () => {
  it('are ahead of the best run or behind it, and may be a best segment either way', () => {
    const splits = compareSplits(MARKS, [150, 190], RECORD);
    expect(splits.map(({ gapMs }) => gapMs)).toEqual([50, -10, undefined]);
    expect(splits.map(({ isBestSegment }) => isBestSegment)).toEqual([false, true, false]);
    expect(sumOfBest(splits)).toBe(80 + 40 + 90);
  });

  it('do not count an equal segment as a new best', () => {
    expect(compareSplits(MARKS, [80], RECORD)[0]?.isBestSegment).toBeFalse();
  });

  it('have no gaps in a first run, and no sum until it is finished', () => {
    const [partial, whole] = [
      [10, 20],
      [10, 20, 45],
    ].map((times) => compareSplits(MARKS, times, NO_RECORD));
    expect(
      whole!.some(({ gapMs, isBestSegment }) => gapMs !== undefined || isBestSegment),
    ).toBeFalse();
    expect([sumOfBest(partial!), sumOfBest(whole!)]).toEqual([undefined, 45]);
  });
});
