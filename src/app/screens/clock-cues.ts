/** The sounds of a time limit, in any game: a tick for each of the last seconds, and a horn. */
import type { Cues } from '@app/game/cue';

export const CLOCK_CUES: Cues<'timeRunningOut' | 'timeUp'> = {
  timeRunningOut: {
    cue: 'tap',
    sound: [
      { wave: 'square', hertz: 988, seconds: 0.09, level: 0.25 },
      { wave: 'noise', hertz: 3000, seconds: 0.04, level: 0.3 },
    ],
  },
  timeUp: {
    cue: 'tap',
    sound: [{ wave: 'square', hertz: 494, notes: [0, 5], seconds: 0.5, level: 0.2 }],
  },
};
