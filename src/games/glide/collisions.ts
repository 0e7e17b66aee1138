/** Detects collisions once all the snakes have moved, and decides who has won. */
import { overlaps, type Box } from '@engine/box';
import type { Outcome } from '@engine/game';
import { headBox, noseOf, segmentBoxes, sweptBox } from './body';
import {
  ARENA,
  type GlideCause,
  type GlideEvent,
  type GlideState,
  type GlideStep,
  type Obstacle,
  type Snake,
} from './model';

export function detectCollisions(state: GlideState): GlideStep {
  const events: GlideEvent[] = [];
  const snakes = state.snakes.map((snake, player) => {
    const into = snake.crash ? null : obstacleOf(snake, state.snakes.toSpliced(player, 1));
    if (!into) return snake;
    const at = noseOf(snake);
    events.push({ name: `${into}Collision`, player, at });
    return { ...snake, crash: { into, at } };
  });
  return { state: { ...state, snakes }, events };
}

export function outcomeOf({ snakes }: GlideState): Outcome<GlideCause> | null {
  const crash = snakes.find((snake) => snake.crash)?.crash;
  if (!crash) return null;
  const [first, second] = snakes;
  if (!first || !second) return { result: 'lost', winner: null, cause: crash.into };

  const winner = snakes.findIndex((snake) => !snake.crash);
  if (winner >= 0) return { result: 'won', winner, cause: crash.into };
  const cause = overlaps(headBox(first), headBox(second)) ? 'headOn' : 'bothCrashed';
  return { result: 'tie', winner: null, cause };
}

function obstacleOf(snake: Snake, rivals: readonly Snake[]): Obstacle | null {
  const swept = sweptBox(snake);
  const isHit = (segment: Box): boolean => overlaps(swept, segment);
  if (leavesArena(swept)) return 'wall';
  // Skips the first segment, which contains the head and so always overlaps it.
  if (segmentBoxes(snake).slice(1).some(isHit)) return 'self';
  return rivals.flatMap(segmentBoxes).some(isHit) ? 'snake' : null;
}

function leavesArena({ left, top, right, bottom }: Box): boolean {
  return left < 0 || top < 0 || right > ARENA.width || bottom > ARENA.height;
}
