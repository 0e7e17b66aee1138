import { medalFor, nextTarget, targetsFor } from './medals';

describe('medals', () => {
  const targets = targetsFor(30);

  it('are earned by reaching a target', () => {
    expect([5, 6, 16, 17, 29, 30].map((score) => medalFor(targets, score) ?? 'none')).toEqual([
      'none',
      'bronze',
      'bronze',
      'silver',
      'silver',
      'gold',
    ]);
  });

  it('have a next target until gold', () => {
    expect([0, 6, 29, 30].map((score) => nextTarget(targets, score)?.points ?? null)).toEqual([
      6,
      17,
      30,
      null,
    ]);
  });
});
