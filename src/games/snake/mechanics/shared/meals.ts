/** Finds who has eaten in this tick, for mechanics that act after one that may have flipped the eater. */
import { samePoint } from '@engine/geometry';
import { headOf, ownerOf, tailOf } from '../../core/snake';
import type { SnakeEvent, SnakeState } from '../../core/state';

/** The indexes of the snakes that have an end on an ordinary food which their player has just eaten. */
export function fedSnakes({ snakes }: SnakeState, events: readonly SnakeEvent[]): number[] {
  return snakes.flatMap((snake, index) => {
    const hasEaten = events.some(
      (event) =>
        event.name === 'foodEaten' &&
        event.player === ownerOf(snake, index) &&
        [headOf(snake), tailOf(snake)].some((end) => samePoint(end, event.at)),
    );
    return hasEaten ? index : [];
  });
}
