/** The `placeSnakes` stage from version 2 on: every snake starts with three free cells ahead. */
import { samePoint, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { areEmpty, nearestStart, placingBy, RIVALS_HEADING, runwayFrom } from './layout';
import type { PoseChooser } from './layout';
import { snakeCount } from './settings';
import { DEFAULT_HEADING, headOf } from './snake';

/** The ways that a lone snake may face, the best first. */
const FACINGS: readonly Direction[] = [DEFAULT_HEADING, 'left', 'up', 'down'];

/** It turns rather than moves, to stay near the middle. It has no direction, so any key can start it. */
const lonePose: PoseChooser = ({ board, settings }, player) => {
  const clearWays = (cell: Point): Direction[] =>
    FACINGS.filter((way) => areEmpty(board, runwayFrom(cell, way)));
  const head = nearestStart(settings, player, (cell) => clearWays(cell).length > 0);
  const facing = itemAt(clearWays(head), 0);
  return { body: [head], direction: null, ...(facing !== DEFAULT_HEADING && { facing }) };
};

/** It also keeps off the runways of the snakes that are there already. */
const rivalPose: PoseChooser = ({ board, settings, snakes }, player) => {
  const taken = snakes.flatMap((snake) => runwayFrom(headOf(snake), RIVALS_HEADING));
  const isClear = (cell: Point): boolean =>
    areEmpty(board, runwayFrom(cell, RIVALS_HEADING)) && !taken.some((one) => samePoint(one, cell));
  return { body: [nearestStart(settings, player, isClear)], direction: RIVALS_HEADING };
};

export const placeOnRunways = placingBy((soFar, player) =>
  (snakeCount(soFar.settings) === 1 ? lonePose : rivalPose)(soFar, player),
);
