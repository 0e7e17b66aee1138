/** Says where the autopilot cannot play, in words for the player. */
import { snakeCount, type SnakeSettings } from '../settings';

const OBSTACLES: readonly (readonly [string, (settings: SnakeSettings) => boolean])[] = [
  ['other snakes', (settings) => snakeCount(settings) > 1],
  ['growth above 1', ({ growth }) => growth > 1],
  ['a maze', ({ maze }) => maze !== 'none'],
  ['bricks', ({ bricks, levels }) => bricks !== 'off' || levels],
  ['portals', ({ portals }) => portals],
  ['poison', ({ poison }) => poison],
];

/** A sentence that names every setting in the autopilot's way, or null where it can play. */
export function whyNoAutopilot(settings: SnakeSettings): string | null {
  const names = OBSTACLES.filter(([, applies]) => applies(settings)).map(([name]) => name);
  if (names.length === 0) return null;
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
  return `The autopilot cannot play with ${list}.`;
}
