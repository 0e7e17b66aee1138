/** Reads a snake's ends, its heading and its owner. */
import type { Direction, Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { Snake, SnakeState } from './state';

/** The way that a snake goes if the game starts before it is steered. */
const DEFAULT_HEADING: Direction = 'right';

export function headOf(snake: Snake): Point {
  return itemAt(snake.body, 0);
}

export function tailOf(snake: Snake): Point {
  return itemAt(snake.body, -1);
}

export function headingOf({ direction }: Pick<Snake, 'direction'>): Direction {
  return direction ?? DEFAULT_HEADING;
}

/** The player whom the snake at an index belongs to. */
export function ownerOf({ owner }: Snake, index: number): number {
  return owner ?? index;
}

export function livingHeads({ snakes }: SnakeState): Point[] {
  return snakes.filter(({ crash }) => !crash).map(headOf);
}

/** Each player's points, from all of that player's snakes. */
export function scoresOf({ snakes }: SnakeState): number[] {
  const scores: number[] = [];
  snakes.forEach((snake, index) => {
    const owner = ownerOf(snake, index);
    scores[owner] = (scores[owner] ?? 0) + snake.score;
  });
  return scores;
}
