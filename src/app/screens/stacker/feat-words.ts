/** Puts a scoring placement into words. */
import { itemAt } from '@engine/lists';
import type { Award } from '@games/stacker/scoring';

const LINE_NAMES = ['', 'Single', 'Double', 'Triple', 'Four lines'];

export interface FeatWords {
  readonly title: string;
  /** What raised the points. */
  readonly extras: readonly string[];
}

export function featWords({ lines, isTSpin, isBackToBack, combo }: Award): FeatWords {
  const name = itemAt(LINE_NAMES, lines);
  return {
    title: isTSpin ? `T-spin ${name.toLowerCase()}`.trim() : name,
    extras: [...(isBackToBack ? ['Back to back'] : []), ...(combo > 0 ? [`Combo ${combo}`] : [])],
  };
}
