/** The adventure's levels, read from their files. */
import { nameOf } from '@app/screens/snake/level/level-words';
import { readLevel } from '@games/snake/level/formats/read-level';
import type { Level } from '@games/snake/level/model/level';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { LEVEL_TEXTS } from './level-texts';
import { LEVELS_PER_WORLD, PLACES, type Place } from './worlds';

export type LevelKind = 'timed' | 'puzzle' | 'rival' | 'setPiece';

export interface AdventureLevel extends Place {
  readonly level: Level;
  readonly kind: LevelKind;
}

function kindOf({ number }: Place, level: Level): LevelKind {
  if (level.options.turnbased) return 'puzzle';
  if (settingsOfLevel(level).opponents > 0) return 'rival';
  return number === LEVELS_PER_WORLD ? 'setPiece' : 'timed';
}

function levelAt(place: Place): AdventureLevel {
  const { level, problem } = readLevel(LEVEL_TEXTS[place.id] ?? '');
  if (!level) throw new Error(`Level ${place.id} cannot be read: ${problem.code}`);
  return { ...place, level, kind: kindOf(place, level) };
}

/** In the order of the map. */
export const ADVENTURE_LEVELS: readonly AdventureLevel[] = PLACES.map(levelAt);

export function adventureLevel(id: string): AdventureLevel | undefined {
  return ADVENTURE_LEVELS.find((entry) => entry.id === id);
}

export function titleOfLevel({ id, level }: AdventureLevel): string {
  return `${id} ${nameOf(level)}`;
}
