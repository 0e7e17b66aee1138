/** A level of the adventure as a request for a session. */
import { levelGameOf } from '@app/screens/snake/level/level-mode';
import type { SnakeScreen } from '@app/screens/snake/mechanics/in-play';
import type { PlayRequest } from '@app/session/session-request';
import { ADVENTURE_LEVELS, titleOfLevel, type AdventureLevel } from './adventure-levels';

/**
 * Its address is that of a linked level, so a replay outlives any change to the adventure. It keeps
 * stars in place of a score, and offers no race, which would earn none.
 */
export function adventureRequest(
  entry: AdventureLevel,
  own: Partial<SnakeScreen> = {},
): PlayRequest {
  const { id, level } = entry;
  const game = levelGameOf(
    { ...level, solution: null },
    { title: titleOfLevel(entry), scoring: { kind: 'none' }, ghost: undefined, ...own },
  );
  return { ...game, kind: 'adventure', levelId: id, seed: level.seed };
}

/** The level that a game is, if the adventure still has it unchanged. */
export function adventureLevelAt(normalisedAddress: string): AdventureLevel | undefined {
  return ADVENTURE_LEVELS.find(
    (entry) => adventureRequest(entry).normalisedAddress === normalisedAddress,
  );
}
