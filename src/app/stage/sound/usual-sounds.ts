/** The usual sound of each cue. The tunes are in C major, as the music is. */
import type { Cue } from '@app/game/cue';
import type { Sound } from '@app/game/sound';

// prettier-ignore
export const USUAL_SOUNDS: Readonly<Record<Cue, Sound>> = {
  // Two bites, a gulp, and a marimba's note with its overtone.
  eat: [
    { wave: 'noise', hertz: 2200, notes: [0, -5], gap: 0.04, seconds: 0.04, level: 0.25 },
    { wave: 'sine', hertz: 196, slide: 12, seconds: 0.07, level: 0.25 },
    { wave: 'triangle', hertz: 523.3, seconds: 0.3, delay: 0.02, level: 0.7 },
    { wave: 'sine', hertz: 2093, seconds: 0.07, delay: 0.02, level: 0.1 },
  ],
  bonus: [
    { wave: 'triangle', hertz: 659.3, notes: [0, 3, 8, 12], gap: 0.06, seconds: 0.3, level: 0.5 },
    { wave: 'sine', hertz: 2093, notes: [0, 4, 7], gap: 0.06, delay: 0.18, seconds: 0.3, level: 0.12 },
  ],
  // Two voices out of tune with each other, which wobble.
  hurt: [
    { wave: 'sawtooth', hertz: 311, notes: [0, -5], gap: 0.13, slide: -3, seconds: 0.3, level: 0.35 },
    { wave: 'square', hertz: 322, notes: [0, -5], gap: 0.13, slide: -3, seconds: 0.3, level: 0.2 },
  ],
  // A phone's loudspeaker has no bass, so each thud has a knock above it.
  bump: [
    { wave: 'sine', hertz: 170, slide: -12, seconds: 0.14, level: 0.7 },
    { wave: 'noise', hertz: 600, slide: -7, seconds: 0.06, level: 0.5 },
  ],
  tap: [
    { wave: 'triangle', hertz: 440, slide: -2, seconds: 0.05, level: 0.3 },
    { wave: 'noise', hertz: 1800, seconds: 0.02, level: 0.1 },
  ],
  bounce: [
    { wave: 'triangle', hertz: 392, slide: 3, seconds: 0.12, level: 0.5 },
    { wave: 'sine', hertz: 1175, seconds: 0.04, level: 0.12 },
  ],
  smash: [
    { wave: 'noise', hertz: 2400, slide: -24, seconds: 0.28, level: 0.55 },
    { wave: 'square', hertz: 330, slide: -14, seconds: 0.16, level: 0.25 },
    { wave: 'sine', hertz: 1245, notes: [0, 6.4], gap: 0.06, seconds: 0.18, level: 0.12 },
  ],
  jump: [
    { wave: 'triangle', hertz: 262, slide: 24, seconds: 0.26, attack: 0.04, level: 0.55 },
    { wave: 'noise', hertz: 700, slide: 30, seconds: 0.26, attack: 0.08, level: 0.22 },
  ],
  // A thud, the debris, and three dazed notes.
  crash: [
    { wave: 'sine', hertz: 150, slide: -22, seconds: 0.4, level: 0.7 },
    { wave: 'noise', hertz: 1300, slide: -30, seconds: 0.4, level: 0.55 },
    { wave: 'triangle', hertz: 392, notes: [0, -3, -7], gap: 0.15, delay: 0.2, slide: -1, seconds: 0.35, level: 0.35 },
  ],
  level: [
    { wave: 'triangle', hertz: 392, notes: [0, 5, 9, 12], gap: 0.09, seconds: 0.35, level: 0.55 },
    { wave: 'sine', hertz: 523.3, notes: [0, 4, 12], delay: 0.36, seconds: 0.7, level: 0.22 },
  ],
  win: [
    { wave: 'triangle', hertz: 523.3, notes: [0, 4, 7, 12, 9, 11], gap: 0.11, seconds: 0.35, level: 0.5 },
    { wave: 'square', hertz: 261.6, notes: [0, 5, 7], gap: 0.22, seconds: 0.35, level: 0.16 },
    { wave: 'triangle', hertz: 523.3, notes: [-12, 4, 7, 12], delay: 0.66, seconds: 1.1, level: 0.22 },
  ],
  // It waits for the meal that earned it.
  best: [
    { wave: 'sine', hertz: 1046.5, notes: [0, 4, 7, 12], gap: 0.08, delay: 0.12, seconds: 0.5, level: 0.3 },
    { wave: 'noise', hertz: 6000, delay: 0.12, seconds: 0.7, attack: 0.2, level: 0.04 },
  ],
};
