/** The moments that have a sound and may have an effect. A screen maps its events to them. */
import type { Point } from '@engine/geometry';
import type { Sound } from './sound';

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

export interface SoundedCue {
  /** Chooses the effect, the buzz, the mark on a replay's scrubber, and the usual sound. */
  readonly cue: Cue;
  /** Is heard in place of the usual sound. */
  readonly sound?: Sound;
}

/** For each event that has one, a shared cue, or a cue with a sound of its own. */
export type Cues<Name extends string = string> = Readonly<Partial<Record<Name, Cue | SoundedCue>>>;

export function cueFor(cues: Cues, name: string): SoundedCue | undefined {
  const found = cues[name];
  return typeof found === 'string' ? { cue: found } : found;
}

export interface CueEvent extends SoundedCue {
  /** To whom it happened, in a game that can have several players. */
  readonly player?: number;
  /** Where it happened, in the game's own units. */
  readonly at?: Point;
}
