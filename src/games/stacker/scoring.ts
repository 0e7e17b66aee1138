/** Points, lines and levels. */
import { itemAt } from '@engine/lists';

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;
export const LINES_PER_LEVEL = 10;

// By the number of lines cleared.
const LINE_POINTS = [0, 100, 300, 500, 800];
const T_SPIN_POINTS = [400, 800, 1200, 1600];
const MOST_LINES = 4;
const BACK_TO_BACK_PERCENT = 150;
const COMBO_POINTS = 50;

/** What the score of the next piece depends on. */
export interface Tally {
  readonly score: number;
  readonly lines: number;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last lines were cleared four at once or by a T-spin. */
  readonly wasDifficult: boolean;
}

export const EMPTY_TALLY: Tally = { score: 0, lines: 0, streak: 0, wasDifficult: false };

/** What a piece did when it locked. */
export interface Placement {
  readonly lines: number;
  readonly isTSpin: boolean;
}

/** What a placement earned, and why. */
export interface Award extends Placement {
  readonly isBackToBack: boolean;
  /** 1 for the second piece in a row that clears lines, 2 for the third, and so on. */
  readonly combo: number;
  readonly points: number;
}

export function levelOf({ lines }: Tally): number {
  return Math.floor(lines / LINES_PER_LEVEL) + 1;
}

function isDifficult({ lines, isTSpin }: Placement): boolean {
  return lines === MOST_LINES || (isTSpin && lines > 0);
}

/** A placement is paid at the level that it was made on, not one that it reaches. */
export function awardFor(tally: Tally, placement: Placement): Award {
  const base = itemAt(placement.isTSpin ? T_SPIN_POINTS : LINE_POINTS, placement.lines);
  const isBackToBack = tally.wasDifficult && isDifficult(placement);
  const combo = placement.lines > 0 ? tally.streak : 0;
  const raised = isBackToBack ? (base * BACK_TO_BACK_PERCENT) / 100 : base;
  const points = (raised + combo * COMBO_POINTS) * levelOf(tally);
  return { ...placement, isBackToBack, combo, points };
}

export function withPoints(tally: Tally, points: number): Tally {
  return { ...tally, score: tally.score + points };
}

export function withAward(tally: Tally, award: Award): Tally {
  const paid = withPoints(tally, award.points);
  if (award.lines === 0) return { ...paid, streak: 0 };
  return {
    ...paid,
    lines: tally.lines + award.lines,
    streak: tally.streak + 1,
    wasDifficult: isDifficult(award),
  };
}
