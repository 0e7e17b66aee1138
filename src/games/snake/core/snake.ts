/** Reads a snake's ends, its heading and its owner. */
import type { Elimination } from '@engine/game';
import type { Direction, Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { Snake, SnakeCause, SnakeState } from './state';

/** The way that a snake goes if the game starts before it is steered. */
export const DEFAULT_HEADING: Direction = 'right';

export function headOf(snake: Snake): Point {
  return itemAt(snake.body, 0);
}

export function tailOf(snake: Snake): Point {
  return itemAt(snake.body, -1);
}

export function headingOf({ direction, facing }: Pick<Snake, 'direction' | 'facing'>): Direction {
  return direction ?? facing ?? DEFAULT_HEADING;
}

/** The player whom the snake at an index belongs to. */
export function ownerOf({ owner }: Snake, index: number): number {
  return owner ?? index;
}

export function livingHeads({ snakes }: SnakeState): Point[] {
  return snakes.filter(({ crash }) => !crash).map(headOf);
}

/** The players who are out, and why. One crash among a player's snakes is enough. */
export function eliminationsIn({ snakes }: SnakeState): Elimination<SnakeCause>[] {
  return snakes
    .flatMap((snake, index) =>
      snake.crash ? { player: ownerOf(snake, index), cause: snake.crash } : [],
    )
    .filter(({ player }, index, all) => all.findIndex((one) => one.player === player) === index);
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
