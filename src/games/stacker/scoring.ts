/** Points, lines and levels. */
import { itemAt } from '@engine/lists';

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;
export const LINES_PER_LEVEL = 10;

// Both are indexed by the number of lines cleared.
const LINE_POINTS = [0, 100, 300, 500, 800];
const T_SPIN_POINTS = [400, 800, 1200, 1600];
const MAX_LINES = 4;
const BACK_TO_BACK_PERCENT = 150;
const COMBO_POINTS = 50;

/** The score so far, and what combos and back-to-back bonuses need to remember. */
export interface ScoreState {
  readonly score: number;
  readonly lines: number;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was four lines or a T-spin. Two such in a row are back-to-back. */
  readonly wasDifficult: boolean;
  /** That the level stays at 1, as in a sprint, where the player alone sets the pace. */
  readonly isLevelFixed?: true;
}

export const INITIAL_SCORE_STATE: ScoreState = {
  score: 0,
  lines: 0,
  streak: 0,
  wasDifficult: false,
};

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

export function levelOf({ lines, isLevelFixed }: ScoreState): number {
  return isLevelFixed ? 1 : Math.floor(lines / LINES_PER_LEVEL) + 1;
}

function isDifficult({ lines, isTSpin }: Placement): boolean {
  return lines === MAX_LINES || (isTSpin && lines > 0);
}

/** Points are multiplied by the level before the clear, even if the clear raises the level. */
export function awardFor(tally: ScoreState, placement: Placement): Award {
  const base = itemAt(placement.isTSpin ? T_SPIN_POINTS : LINE_POINTS, placement.lines);
  const isBackToBack = tally.wasDifficult && isDifficult(placement);
  const combo = placement.lines > 0 ? tally.streak : 0;
  const raised = isBackToBack ? (base * BACK_TO_BACK_PERCENT) / 100 : base;
  const points = (raised + combo * COMBO_POINTS) * levelOf(tally);
  return { ...placement, isBackToBack, combo, points };
}

export function withPoints(tally: ScoreState, points: number): ScoreState {
  return { ...tally, score: tally.score + points };
}

export function withAward(tally: ScoreState, award: Award): ScoreState {
  const paid = withPoints(tally, award.points);
  if (award.lines === 0) return { ...paid, streak: 0 };
  return {
    ...paid,
    lines: tally.lines + award.lines,
    streak: tally.streak + 1,
    wasDifficult: isDifficult(award),
  };
}
