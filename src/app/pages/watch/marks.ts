/** Chooses the events that the scrubber marks, by the cues that the game's screen gives them. */
import { cueFor, type Cue } from '@app/game/cue';
import type { Screen } from '@app/game/screen';
import type { Mark } from '@engine/replay/timeline';

export type MarkKind = 'points' | 'highlight' | 'mishap';

const KINDS: Partial<Record<Cue, MarkKind>> = {
  eat: 'points',
  smash: 'points',
  bonus: 'highlight',
  level: 'highlight',
  hurt: 'mishap',
  crash: 'mishap',
};

export interface ShownMark {
  readonly tick: number;
  readonly kind: MarkKind;
}

export function shownMarks({ cues }: Pick<Screen, 'cues'>, marks: readonly Mark[]): ShownMark[] {
  return marks.flatMap(({ tick, name }) => {
    const cue = cueFor(cues, name)?.cue;
    const kind = cue && KINDS[cue];
    return kind ? { tick, kind } : [];
  });
}
