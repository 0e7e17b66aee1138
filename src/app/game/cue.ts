/** The moments that have a sound and may have an effect. A screen maps its events to them. */
import type { Point } from '@engine/geometry';

export type Cue =
  | 'eat'
  | 'bonus'
  | 'hurt'
  | 'bump'
  | 'tap'
  | 'bounce'
  | 'smash'
  | 'jump'
  | 'crash'
  | 'level'
  | 'win'
  | 'best';

export interface CueEvent {
  readonly cue: Cue;
  /** Where it happened, in the game's own units. */
  readonly at?: Point;
}
