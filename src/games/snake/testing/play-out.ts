/** Plays a game of Snake with computer players alone, on the real engine and without a clock. */
import type { Pilot } from '@engine/game';
import type { Seed } from '@engine/random';
import { Run } from '@engine/runtime/run';
import type { SnakeTypes } from '../core/state';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';

/** Two tours of the board for every food, which is the most that the autopilot can need. */
function longestGame({ width, height }: SnakeSettings): number {
  const cells = width * height;
  return 2 * cells * cells;
}

/** The run at its end, or after `maxTicks` without an outcome. */
export function playOut(
  settings: SnakeSettings,
  seed: Seed,
  pilots: readonly Pilot<SnakeTypes>[],
  maxTicks = longestGame(settings),
): Run<SnakeTypes> {
  const run = new Run<SnakeTypes>(
    snakeGame,
    { id: 'headless', settings, seed, autopilot: true },
    pilots,
  );
  // A refused step counts too, or a player with no move left would try for ever.
  for (let tries = 0; tries < maxTicks && !run.status.outcome; tries++) run.step();
  return run;
}
