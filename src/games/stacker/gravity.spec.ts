import { range } from '@engine/lists';
import { MICROSECONDS_PER_ROW } from './gravity';
import { TAP_LEFT, TAP_RIGHT, dealt, play } from './testing/pictures';
import type { StackerInput } from './types';

function rowsFallen(level: number, ...script: (StackerInput[] | number)[]) {
  const start = dealt('T');
  const { state } = play(
    { ...start, tally: { ...start.tally, lines: (level - 1) * 10 } },
    ...script,
  );
  return state.active.piece.y - start.active.piece.y;
}

describe("Stacker's gravity", () => {
  it('follows the formula up to level 20', () => {
    const formula = range(20).map((below) => Math.round(1e6 * (0.8 - 0.007 * below) ** below));
    expect(MICROSECONDS_PER_ROW).toEqual(formula);
  });

  it('takes a second a row at level 1, and scores nothing', () => {
    expect([59, 60, 119, 120].map((ticks) => rowsFallen(1, ticks))).toEqual([0, 1, 1, 2]);
    expect(play(dealt('T'), 120).state.tally.score).toBe(0);
  });

  it('carries the time left over from one row to the next', () => {
    // 0.0642 s a row is 3.85 ticks. Whole ticks would give 15 or 20 rows.
    expect(rowsFallen(10, 62)).toBe(16);
  });

  it('moves several rows in a tick at high levels, and stops at the floor', () => {
    expect([15, 20, 35].map((level) => rowsFallen(level, 1))).toEqual([2, 18, 18]);
  });

  it('is not held up by hammering keys', () => {
    const hammering = range(300).map((tick): StackerInput[] =>
      tick % 2 ? [...TAP_LEFT, 'turnLeft'] : [...TAP_RIGHT, 'turnRight'],
    );
    expect(rowsFallen(1, ...hammering)).toBe(5);
  });
});
