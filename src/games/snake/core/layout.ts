/** The stages that lay out a board before play: an empty board, the snakes, and the first food. */
import { moved, OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { filledGrid, type Grid } from '@engine/grid';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt } from './board';
import { placeSnake } from './body';
import { Cell } from './cell';
import type { Action, CellTest } from './rules';
import { snakeCount, type BaseSettings, type Opening } from './settings';
import type { Snake, SnakeState } from './state';

export type Pose = Pick<Snake, 'body' | 'direction' | 'facing'>;
/** Says how a player's snake starts. The state holds the snakes of the players before. */
export type PoseChooser = (soFar: SnakeState, player: number) => Pose;

/** Several snakes set off side by side, so none starts on a collision course. */
export const RIVALS_HEADING: Direction = 'up';
/** The free cells that a snake starts with ahead of it. */
const RUNWAY = 3;

/** Spaces the snakes along the middle row: player 0 on the left, 1 opposite, and 2 and 3 between. */
function idealStart(settings: BaseSettings, player: number): Point {
  const { width, height } = settings;
  const column = Math.floor(((Math.floor(player / 2) + 0.5) * width) / snakeCount(settings));
  return { x: player % 2 === 0 ? column : width - 1 - column, y: Math.floor(height / 2) };
}

/**
 * The suitable cell that is nearest to a player's ideal one. Of equally near cells the lower wins and
 * then the outer, so that rivals start as mirror images.
 */
export function nearestStart(settings: BaseSettings, player: number, isSuitable: CellTest): Point {
  const ideal = idealStart(settings, player);
  const offCentre = (x: number): number => Math.abs(2 * x + 1 - settings.width);
  for (let distance = 0; distance < settings.width + settings.height; distance++) {
    for (let down = distance; down >= -distance; down--) {
      const across = distance - Math.abs(down);
      const start = [ideal.x - across, ideal.x + across]
        .sort((a, b) => offCentre(b) - offCentre(a))
        .map((x) => ({ x, y: ideal.y + down }))
        .find(isSuitable);
      if (start) return start;
    }
  }
  throw new RangeError('No room for a snake.');
}

/** A cell, and those that a snake needs free ahead of it. */
export function runwayFrom(cell: Point, heading: Direction): Point[] {
  return range(RUNWAY + 1).map((steps) => moved(cell, heading, steps));
}

export function areEmpty(board: Grid, cells: readonly Point[]): boolean {
  return cells.every((cell) => occupantAt(board, cell) === Cell.Empty);
}

function openingPose({ head, heading, length }: Opening): Pose {
  const body = range(length).map((index) => moved(head, OPPOSITE[heading], index));
  return { body, direction: heading };
}

/** Makes a `placeSnakes` stage. Where a board is laid out again, the scores carry over. */
export function placingBy(choosePose: PoseChooser): Action {
  return (state) => {
    const { settings } = state;
    return quietly(
      range(snakeCount(settings)).reduce<SnakeState>(
        (soFar, player) => {
          const score = state.snakes[player]?.score ?? 0;
          const pose = settings.opening ? openingPose(settings.opening) : choosePose(soFar, player);
          const snake: Snake = {
            ...pose,
            turns: [],
            toGrow: 0,
            stopped: false,
            score,
            crash: null,
          };
          const board = placeSnake(soFar.board, snake, player);
          return { ...soFar, board, snakes: [...soFar.snakes, snake] };
        },
        { ...state, snakes: [] },
      ),
    );
  };
}

export const clearBoard: Action = (state) =>
  quietly({ ...state, board: filledGrid(state.settings, Cell.Empty), foods: [] });

/** Version 1: only rivals look at what is ahead, and only at what is there before them. */
export const placeSnakes = placingBy(({ board, settings }, player) => {
  const isAlone = snakeCount(settings) === 1;
  const head = nearestStart(settings, player, (cell) =>
    areEmpty(board, isAlone ? [cell] : runwayFrom(cell, RIVALS_HEADING)),
  );
  return { body: [head], direction: isAlone ? null : RIVALS_HEADING };
});

/** Puts out the first food, in the same way as a tick replaces what was eaten. */
export const stock: Action = (state, rules) => rules.stages.restock(state, rules, []);
