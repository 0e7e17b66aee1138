/**
 * The fastest finish of a game with a finish line. It is kept among the bests, under a key of its
 * own, as the time to spare of a day. So higher is better, and it is merged and backed up as they are.
 */
import type { Bests } from './personal-results';

const DAY_MS = 86_400_000;

const timeKey = (key: string): string => `time:${key}`;

export function timeAsBest(key: string, ms: number): Bests {
  return { [timeKey(key)]: DAY_MS - Math.round(ms) };
}

/** In milliseconds, by the key of the game's personal best. */
export function fastestIn(bests: Bests, key: string): number | undefined {
  const spare = bests[timeKey(key)];
  return spare === undefined ? undefined : DAY_MS - spare;
}
