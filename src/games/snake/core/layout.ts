/** The stages that lay out a board before play: an empty board, the snakes, and the first food. */
import { moved, OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { cellsWhere, filledGrid, type Grid } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt } from './board';
import { placeSnake } from './body';
import { Cell } from './cell';
import type { Action } from './rules';
import { snakeCount, type BaseSettings } from './settings';
import type { Snake } from './state';

/** Several snakes set off side by side, so none starts on a collision course. */
const RIVALS_HEADING: Direction = 'up';
/** The free cells that each of them has ahead. */
const RUNWAY = 3;

/** Spaces the snakes along the middle row: player 0 on the left, 1 opposite, and 2 and 3 between. */
function idealStart(settings: BaseSettings, player: number): Point {
  const { width, height } = settings;
  const column = Math.floor(((Math.floor(player / 2) + 0.5) * width) / snakeCount(settings));
  return { x: player % 2 === 0 ? column : width - 1 - column, y: Math.floor(height / 2) };
}

/**
 * The cell nearest to the ideal one that has `runway` free cells ahead. Of equally near cells the
 * lower wins and then the outer, so that rivals start as mirror images.
 */
function clearStart(board: Grid, settings: BaseSettings, player: number, runway: number): Point {
  const ideal = idealStart(settings, player);
  const distance = ({ x, y }: Point): number => Math.abs(x - ideal.x) + Math.abs(y - ideal.y);
  const offCentre = ({ x }: Point): number => Math.abs(2 * x + 1 - settings.width);
  const clear = cellsWhere(board, (_, cell) =>
    range(runway + 1).every(
      (n) => occupantAt(board, moved(cell, RIVALS_HEADING, n)) === Cell.Empty,
    ),
  );
  clear.sort((a, b) => distance(a) - distance(b) || b.y - a.y || offCentre(b) - offCentre(a));
  return itemAt(clear, 0);
}

function startingPose(
  board: Grid,
  settings: BaseSettings,
  player: number,
): Pick<Snake, 'body' | 'direction'> {
  if (settings.opening) {
    const { head, heading, length } = settings.opening;
    const body = range(length).map((index) => moved(head, OPPOSITE[heading], index));
    return { body, direction: heading };
  }
  return snakeCount(settings) === 1
    ? { body: [clearStart(board, settings, player, 0)], direction: null }
    : { body: [clearStart(board, settings, player, RUNWAY)], direction: RIVALS_HEADING };
}

export const clearBoard: Action = (state) =>
  quietly({ ...state, board: filledGrid(state.settings, Cell.Empty), foods: [] });

/** Gives each player a new snake. Where a board is laid out again, the scores carry over. */
export const placeSnakes: Action = (state) => {
  let { board } = state;
  const snakes = range(snakeCount(state.settings)).map((player) => {
    const score = state.snakes[player]?.score ?? 0;
    const pose = startingPose(board, state.settings, player);
    const snake: Snake = { ...pose, turns: [], toGrow: 0, stopped: false, score, crash: null };
    board = placeSnake(board, snake, player);
    return snake;
  });
  return quietly({ ...state, board, snakes });
};

/** Puts out the first food, in the same way as a tick replaces what was eaten. */
export const stock: Action = (state, rules) => rules.stages.restock(state, rules, []);
