/** Gravity: how fast pieces fall. It uses whole numbers, so that every browser agrees. */
import { itemAt } from '@engine/lists';

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

const MICROSECONDS_PER_SECOND = 1_000_000;

/** (0.8 − 0.007 (level − 1)) to the power (level − 1) seconds, for levels 1 to 20. */
export const MICROSECONDS_PER_ROW: readonly number[] = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976,
  28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

export interface Fall {
  readonly rows: number;
  /** The time left over toward the next row, in sixtieths of a microsecond. */
  readonly progress: number;
}

/** How far a piece falls in some ticks, given the progress that its last fall left over. */
export function gravityOver(ticks: number, level: number, progress: number): Fall {
  const index = Math.min(level, MICROSECONDS_PER_ROW.length) - 1;
  const perRow = itemAt(MICROSECONDS_PER_ROW, index) * TICKS_PER_SECOND;
  const total = progress + ticks * MICROSECONDS_PER_SECOND;
  return { rows: Math.floor(total / perRow), progress: total % perRow };
}
