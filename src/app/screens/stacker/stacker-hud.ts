/** Stacker's heads-up display: all that it shows beside the cells. It changes once a piece. */
import type { Snapshot } from '@engine/runtime/protocol';
import type { Feat, StackerTypes, StackerView } from '@games/stacker/types';

export interface StackerHud extends Omit<StackerView, 'board' | 'feat' | 'pieces' | 'splitTicks'> {
  /** One or none. A list lets the template start the callout afresh for each feat. */
  readonly feats: readonly Feat[];
}

export function hudOf({ view, phase }: Pick<Snapshot<StackerTypes>, 'view' | 'phase'>): StackerHud {
  const { preview, held, canHold, level, lines, feat } = view;
  return { preview, held, canHold, level, lines, feats: feat && phase === 'running' ? [feat] : [] };
}
