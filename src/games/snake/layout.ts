/** Lays out the board at the start of a game or a level: walls, snakes and the first food. */
import { moved, OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { cellAt, cellsWhere, type Grid } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import { applyRules } from '@engine/pipeline';
import type { Seed } from '@engine/random';
import { placeSnake } from './body';
import { Cell } from './cell';
import { isLevelBrick, LEVELS } from './levels';
import { isMazeWall } from './mazes';
import { snakeCount, type SnakeSettings } from './settings';
import type { Snake, SnakeState, SnakeStep } from './state';
import { keepPoison } from './steps/poison';
import { restockFood } from './steps/restock';

/** Several snakes set off side by side, so none starts on a collision course. */
const RIVALS_HEADING: Direction = 'up';
/** The free cells that each of them has ahead. */
const RUNWAY = 3;

function emptyBoard(settings: SnakeSettings, level: number): Grid {
  const valueAt = (cell: Point): number => {
    if (settings.levels && isLevelBrick(itemAt(LEVELS, level), cell)) return Cell.Brick;
    return isMazeWall(settings.maze, settings, cell) ? Cell.Wall : Cell.Empty;
  };
  return range(settings.height).map((y) => range(settings.width).map((x) => valueAt({ x, y })));
}

/** Even players stand to the left and odd ones mirror them, from the outside in. */
function idealStart(settings: SnakeSettings, player: number): Point {
  const { width, height } = settings;
  const column = Math.floor(((Math.floor(player / 2) + 0.5) * width) / snakeCount(settings));
  return { x: player % 2 === 0 ? column : width - 1 - column, y: Math.floor(height / 2) };
}

/** The free cell nearest to the ideal one. Ties are settled alike on both sides of the board. */
function clearStart(board: Grid, settings: SnakeSettings, player: number, runway: number): Point {
  const ideal = idealStart(settings, player);
  const distance = ({ x, y }: Point): number => Math.abs(x - ideal.x) + Math.abs(y - ideal.y);
  const offCentre = ({ x }: Point): number => Math.abs(2 * x + 1 - settings.width);
  const clear = cellsWhere(board, (_, cell) =>
    range(runway + 1).every((n) => cellAt(board, moved(cell, RIVALS_HEADING, n)) === Cell.Empty),
  );
  clear.sort((a, b) => distance(a) - distance(b) || b.y - a.y || offCentre(b) - offCentre(a));
  return itemAt(clear, 0);
}

function startingPose(
  board: Grid,
  settings: SnakeSettings,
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

/** Lays out the state's level afresh. Scores carry over. */
export function layOut(state: SnakeState): SnakeStep {
  const { settings } = state;
  let board = emptyBoard(settings, state.level);
  const snakes = range(snakeCount(settings)).map((player) => {
    const score = state.snakes[player]?.score ?? 0;
    const pose = startingPose(board, settings, player);
    const snake: Snake = { ...pose, turns: [], toGrow: 0, stopped: false, score, crash: null };
    board = placeSnake(board, snake, player);
    return snake;
  });
  return applyRules([restockFood, keepPoison], { ...state, board, snakes, foods: [] });
}

export function startGame(settings: SnakeSettings, seed: Seed): SnakeState {
  return layOut({
    settings,
    seed,
    board: [],
    snakes: [],
    foods: [],
    spawned: { food: 0, bonus: 0, poison: 0, brick: 0 },
    eaten: 0,
    elapsedMs: 0,
    level: 0,
    stage: 'playing',
    outcome: null,
  }).state;
}
