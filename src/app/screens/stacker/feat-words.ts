/** Puts a scoring placement into words. */
import { itemAt } from '@engine/lists';
import type { Award } from '@games/stacker/scoring';

const LINE_NAMES = [
  '',
  $localize`:lines cleared|:Single`,
  $localize`:lines cleared|:Double`,
  $localize`:lines cleared|:Triple`,
  $localize`Four lines`,
];
/** A T spans three rows at most. */
const T_SPIN_NAMES = [
  $localize`T-spin`,
  $localize`T-spin single`,
  $localize`T-spin double`,
  $localize`T-spin triple`,
];

export interface FeatWords {
  readonly title: string;
  /** What raised the points. */
  readonly extras: readonly string[];
}

export function featWords({ lines, isTSpin, isBackToBack, combo }: Award): FeatWords {
  return {
    title: itemAt(isTSpin ? T_SPIN_NAMES : LINE_NAMES, lines),
    extras: [
      ...(isBackToBack ? [$localize`Back to back`] : []),
      ...(combo > 0 ? [$localize`Combo ${combo}:count:`] : []),
    ],
  };
}
