import type { Level } from '@games/snake/level/model/level';

/** A screen's settings leave out the level's solution. This has the level whole. */
export interface WithLevel {
  readonly level: Level;
}
