/** The `placeSnakes` stage of a level: each snake lies straight behind its start. */
import { moved, OPPOSITE, samePoint, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { placeSnake } from '../../core/body';
import { Cell } from '../../core/cell';
import type { Action } from '../../core/rules';
import type { Snake, SnakeState } from '../../core/state';
import { newSnake, type Start } from '../../mechanics/shared/new-snakes';
import { startsOf, twinStartsOf } from '../model/contents';
import type { Level } from '../model/level';
import { levelIn } from '../model/level-settings';
import { symbolAt, SYMBOLS } from '../model/symbols';

/** As much of the body as finds plain, free cells. */
function bodyAt(level: Level, board: Grid, start: Start, all: readonly Start[]): Point[] {
  const isFree = (cell: Point): boolean =>
    symbolAt(level.rows, cell) === SYMBOLS.empty &&
    cellAt(board, cell) === Cell.Empty &&
    !all.some(({ head }) => samePoint(head, cell));
  const body = [start.head];
  while (body.length < level.length) {
    const next = moved(start.head, OPPOSITE[start.heading], body.length);
    if (!isFree(next)) break;
    body.push(next);
  }
  return body;
}

/** The twins come last, so that each player's first snake has the player's own index. */
export const placeOnStarts: Action = (state) => {
  const level = levelIn(state.settings);
  const starts = startsOf(level);
  const all = [...starts, ...twinStartsOf(level)];
  const place = (soFar: SnakeState, start: Start, index: number): SnakeState => {
    const owner = index % starts.length;
    const body = bodyAt(level, soFar.board, start, all);
    const snake: Snake = {
      ...newSnake(start, owner),
      body,
      // It grows the rest as it sets off.
      toGrow: level.length - body.length,
      // A lone head has no neck, so any key can start it.
      direction: starts.length === 1 && body.length === 1 ? null : start.heading,
      ...(index >= starts.length && { isMirrored: true }),
    };
    return {
      ...soFar,
      board: placeSnake(soFar.board, snake, owner),
      snakes: [...soFar.snakes, snake],
    };
  };
  return quietly(all.reduce(place, { ...state, snakes: [] }));
};
