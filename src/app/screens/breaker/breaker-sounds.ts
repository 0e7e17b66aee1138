/** The sounds of Breaker's bricks. */
import type { Sound } from '@app/game/sound';

/** Metal rings with overtones that are in no key. */
export const CLANG: Sound = [
  { wave: 'sine', hertz: 620, notes: [0, 7.3, 17.6], seconds: 0.25, level: 0.18 },
  { wave: 'noise', hertz: 3000, seconds: 0.03, level: 0.3 },
];

/** A crack, and the tinkle of the shards. */
export const SHATTER: Sound = [
  { wave: 'noise', hertz: 3200, slide: -12, seconds: 0.14, level: 0.5 },
  { wave: 'triangle', hertz: 659, slide: -3, seconds: 0.1, level: 0.4 },
  { wave: 'sine', hertz: 2093, notes: [7, 0, 4], gap: 0.05, delay: 0.04, seconds: 0.1, level: 0.1 },
];
