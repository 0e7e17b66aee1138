/** The settings of a game with no mechanic on, in the form in which they are stored. */
import { defaultsOf } from './core/setting';
import { BOARD_SETTINGS, PLAYER_SETTINGS } from './core/settings';

/**
 * Version 1 of the rules stores these settings even while they are off, so a game without their
 * mechanics must have them too. Never add to this: every other mechanic is absent while it is off.
 */
export const STORED_WHILE_OFF = {
  accelerate: false,
  edges: 'solid',
  food: 1,
  growth: 1,
  maze: 'none',
  bonus: 'off',
  bricks: 'off',
  portals: false,
  poison: false,
  crash: 'die',
  levels: false,
} as const;

/** The same for the state: what version 1 stores for mechanics even while they are off. */
export const STATE_WHILE_OFF = {
  spawned: { bonus: 0, poison: 0, brick: 0 },
  level: 0,
  stage: 'playing',
} as const;

export const DEFAULT_SETTINGS = {
  ...defaultsOf(BOARD_SETTINGS),
  ...STORED_WHILE_OFF,
  ...defaultsOf(PLAYER_SETTINGS),
  opening: null,
};
