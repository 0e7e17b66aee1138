/** Where a run's result is kept. */
import type { Frame } from '@engine/runtime/protocol';

export type Scoring =
  | { readonly kind: 'topTen'; readonly board: string }
  | {
      readonly kind: 'personalBest';
      readonly key: string;
      /** Where the fastest finish is kept too: the time taken, by a run that has finished. */
      finishMsOf?(frame: Pick<Frame, 'status' | 'view'>): number | undefined;
    }
  | { readonly kind: 'tally'; readonly key: string }
  /** The times of the screen's `course`. Its stage keeps them, so that no other game loads that code. */
  | { readonly kind: 'sprint' }
  | { readonly kind: 'none' };

/** The time of a run that has crossed its finish line, where times are kept. */
export function finishMsIn(
  scoring: Scoring,
  frame: Pick<Frame, 'status' | 'view'>,
): number | undefined {
  return scoring.kind === 'personalBest' ? scoring.finishMsOf?.(frame) : undefined;
}
