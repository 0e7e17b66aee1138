/** The named grid modes. Each is a record of settings for the same rules. */
import { DEFAULT_SETTINGS } from './defaults';
import type { SnakeSettings } from './settings';

/** Classic at normal speed, which is also the default of every custom setting. */
export const CLASSIC: SnakeSettings = DEFAULT_SETTINGS;

/** Milliseconds per step, by the value of `speed`. */
export const CLASSIC_TICKS = { slow: 175, normal: 125, fast: 75, insane: 50 } as const;
export const COINS_TICKS = { 1: 80, 2: 120, 3: 160 } as const;

export const RETRO: SnakeSettings = {
  ...CLASSIC,
  height: 25,
  tick: 100,
  opening: { head: { x: 5, y: 12 }, heading: 'right', length: 1 },
};

export const COINS: SnakeSettings = {
  ...CLASSIC,
  height: 18,
  tick: COINS_TICKS[2],
  bonus: 'lasting',
  opening: { head: { x: 12, y: 9 }, heading: 'right', length: 5 },
};

export const SIEGE: SnakeSettings = {
  ...CLASSIC,
  width: 20,
  tick: 250,
  edges: 'wrap',
  growth: 5,
  bricks: 'timed',
  crash: 'stop',
  opening: { head: { x: 10, y: 8 }, heading: 'right', length: 5 },
  levels: true,
};
