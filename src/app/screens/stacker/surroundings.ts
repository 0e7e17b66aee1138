/** All that Stacker's stage shows apart from the cells. It changes once a piece, not once a tick. */
import type { Snapshot } from '@engine/protocol';
import type { Feat, StackerTypes, StackerView } from '@games/stacker/types';

export interface Surroundings extends Omit<StackerView, 'board' | 'feat'> {
  /** One or none. A list lets the template start the callout afresh for each feat. */
  readonly feats: readonly Feat[];
}

export function surroundingsOf({
  view,
  phase,
}: Pick<Snapshot<StackerTypes>, 'view' | 'phase'>): Surroundings {
  const { preview, held, canHold, level, lines, feat } = view;
  return { preview, held, canHold, level, lines, feats: feat && phase === 'running' ? [feat] : [] };
}

export function sameSurroundings(a?: Surroundings, b?: Surroundings): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
