/** The shape of a snake: a square swept along its spine, which is a polyline. */
import { boxAround, type Box } from '@engine/box';
import { moved, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { SNAKE_WIDTH, type SnakeView } from './model';

const HALF_WIDTH = SNAKE_WIDTH / 2;

export function headOf({ spine }: SnakeView): Point {
  return itemAt(spine, 0);
}

export function headBox(snake: SnakeView): Box {
  return boxAround(headOf(snake), { width: SNAKE_WIDTH, height: SNAKE_WIDTH });
}

/** The middle of the head's front edge. */
export function noseOf(snake: SnakeView): Point {
  return moved(headOf(snake), snake.direction, HALF_WIDTH);
}

/** The bounding box (AABB) of each straight segment of the body, from head to tail. */
export function segmentBoxes({ spine }: SnakeView): Box[] {
  return spine.slice(1).map((to, index) => {
    const from = itemAt(spine, index);
    return {
      left: Math.min(from.x, to.x) - HALF_WIDTH,
      top: Math.min(from.y, to.y) - HALF_WIDTH,
      right: Math.max(from.x, to.x) + HALF_WIDTH,
      bottom: Math.max(from.y, to.y) + HALF_WIDTH,
    };
  });
}

/** The strip, one unit deep, that the head covered in its last unit of travel. */
export function sweptBox(snake: SnakeView): Box {
  const head = headBox(snake);
  switch (snake.direction) {
    case 'up':
      return { ...head, bottom: head.top + 1 };
    case 'right':
      return { ...head, left: head.right - 1 };
    case 'down':
      return { ...head, top: head.bottom - 1 };
    case 'left':
      return { ...head, right: head.left + 1 };
  }
}

/** The Manhattan distance, which is the true one between neighbouring points of a spine. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
