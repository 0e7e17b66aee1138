/** Which levels are open, and where a player goes on. No single level ever bars the way. */
import { starsIn, type AdventureProgress } from '@app/data/progress/adventure-progress';
import { PLACES, placesIn, STARS_PER_LEVEL, type AdventureWorld, type Place } from './worlds';

/** A world opens with this many levels, and each win in it opens one more. */
const OPEN_AHEAD = 3;

/** What is still missing: stars from anywhere, or wins in the level's own world. */
export interface Lock {
  readonly needs: 'stars' | 'wins';
  readonly count: number;
}

export function starsAt({ id }: Place, progress: AdventureProgress): number {
  return progress[id]?.stars.length ?? 0;
}

export function lockOnWorld(world: AdventureWorld, progress: AdventureProgress): Lock | null {
  const count = world.starsToOpen - starsIn(progress);
  return count > 0 ? { needs: 'stars', count } : null;
}

/** A level that has been won stays open, whatever else is stored. */
export function lockOn(place: Place, progress: AdventureProgress): Lock | null {
  if (starsAt(place, progress) > 0) return null;
  const wins = placesIn(place.world).filter((other) => starsAt(other, progress) > 0).length;
  const count = place.number - OPEN_AHEAD - wins;
  return lockOnWorld(place.world, progress) ?? (count > 0 ? { needs: 'wins', count } : null);
}

/**
 * The first open level after the furthest win, so that a skipped one does not call the player back
 * until the end. Then those that were skipped, and then those that lack a star.
 */
export function placeToGoOn(progress: AdventureProgress): Place | undefined {
  const furthest = PLACES.findLastIndex((place) => starsAt(place, progress) > 0);
  const isNew = (place: Place): boolean => !starsAt(place, progress) && !lockOn(place, progress);
  return (
    PLACES.slice(furthest + 1).find(isNew) ??
    PLACES.find(isNew) ??
    PLACES.find((place) => !lockOn(place, progress) && starsAt(place, progress) < STARS_PER_LEVEL)
  );
}

/** The level that follows a win. The last level has none. */
export function placeAfter({ id }: Place, progress: AdventureProgress): Place | undefined {
  const next = PLACES[PLACES.findIndex((place) => place.id === id) + 1];
  if (!next || !lockOn(next, progress)) return next;
  const other = placeToGoOn(progress);
  return other?.id === id ? undefined : other;
}
