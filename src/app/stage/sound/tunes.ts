/** The sound of each cue, as a few notes for an oscillator. */
import type { Cue } from '@app/game/cue';

export interface Tune {
  readonly wave: OscillatorType;
  /** The length of each note. */
  readonly seconds: number;
  /** Pitches in hertz, played in turn. */
  readonly notes: readonly number[];
  /** The factor by which each note's pitch slides. */
  readonly slide?: number;
  /** A share of the full level. Square and sawtooth waves sound louder than they measure. */
  readonly level: number;
}

export const TUNES: Readonly<Record<Cue, Tune>> = {
  eat: { wave: 'triangle', seconds: 0.06, notes: [523, 784], level: 1 },
  bonus: { wave: 'triangle', seconds: 0.06, notes: [659, 880, 1109, 1319], level: 1 },
  hurt: { wave: 'sawtooth', seconds: 0.11, notes: [311, 233], slide: 0.8, level: 0.4 },
  bump: { wave: 'sine', seconds: 0.09, notes: [150], slide: 0.6, level: 1 },
  tap: { wave: 'triangle', seconds: 0.03, notes: [330], level: 0.4 },
  bounce: { wave: 'square', seconds: 0.04, notes: [392], level: 0.25 },
  smash: { wave: 'square', seconds: 0.07, notes: [880], slide: 0.5, level: 0.3 },
  jump: { wave: 'sine', seconds: 0.18, notes: [260], slide: 4, level: 0.8 },
  crash: { wave: 'sawtooth', seconds: 0.38, notes: [196], slide: 0.2, level: 0.6 },
  level: { wave: 'triangle', seconds: 0.1, notes: [392, 523, 659, 784], level: 1 },
  win: { wave: 'triangle', seconds: 0.12, notes: [523, 659, 784, 1047, 880, 1047], level: 1 },
  best: { wave: 'sine', seconds: 0.09, notes: [1047, 1319, 1568, 2093], level: 0.6 },
};
