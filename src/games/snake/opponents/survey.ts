/** What an opponent makes of the view: when each cell is free, and which moves each snake has. */
import { DIRECTIONS, isInside, OPPOSITE, type Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { cellTable, NONE, numberOf, read, type CellTable } from '../autopilot/cell-table';
import { traceBody } from '../autopilot/sight';
import { segmentAt } from '../body';
import { isSegment, isWall, tagOf } from '../cell';
import { foodAt, growthFrom, partnerOf } from '../foods';
import type { SnakeSettings } from '../settings';
import type { Food, SnakeSight, SnakeView } from '../state';
import { neighbour } from '../terrain';

/** Later than any search looks. */
export const NEVER = 1_000_000;

/** A move that hits nothing which is on the board now. */
export interface Option {
  readonly direction: Direction;
  /** Where the head ends up, which through a portal is not the cell ahead. */
  readonly cell: number;
  readonly food: Food | undefined;
}

export interface Survey {
  readonly settings: SnakeSettings;
  readonly view: SnakeView;
  readonly snake: SnakeSight;
  /** The other snakes that are still in the game. */
  readonly rivals: readonly SnakeSight[];
  /** The first move, counted from 1, on which a head may enter each cell. */
  readonly opensAt: CellTable;
}

/** The moves for which a tail may stay where it is. A rival beside food is expected to eat it. */
function tailDelay(
  settings: SnakeSettings,
  view: SnakeView,
  owner: number,
  player: number,
): number {
  const { head, toGrow } = itemAt(view.snakes, owner);
  const meals = DIRECTIONS.map((way) => foodAt(view, neighbour(settings, head, way)));
  const growth = owner === player ? 0 : Math.max(...meals.map((m) => growthFrom(m, settings)));
  return toGrow + growth + (settings.crash === 'stop' ? 1 : 0);
}

function openingTimes(settings: SnakeSettings, view: SnakeView, player: number): CellTable {
  const opensAt = cellTable(settings, 0);
  const delays = view.snakes.map(({ crash }, owner) =>
    crash ? NEVER : tailDelay(settings, view, owner, player),
  );
  // Segments that a portal hides from the trace below keep the latest time possible.
  const latest = view.snakes.map(({ length }, owner) => length + itemAt(delays, owner));
  view.board.forEach((row, y) => {
    row.forEach((value, x) => {
      if (isWall(value)) opensAt[y * settings.width + x] = NEVER;
      else if (isSegment(value)) opensAt[y * settings.width + x] = itemAt(latest, tagOf(value));
    });
  });
  view.snakes.forEach((snake, owner) => {
    if (snake.crash) return;
    traceBody(settings, view.board, snake).forEach((point, index) => {
      opensAt[numberOf(settings, point)] = index + 1 + itemAt(delays, owner);
    });
  });
  return opensAt;
}

export function surveyFor(settings: SnakeSettings, view: SnakeView, player: number): Survey {
  const snake = itemAt(view.snakes, player);
  const rivals = view.snakes.filter((other) => other !== snake && !other.crash);
  return { settings, view, snake, rivals, opensAt: openingTimes(settings, view, player) };
}

/** Straight on comes first, so that a snake with no reason to turn does not. */
function waysToGo({ board }: SnakeView, { head, direction, stopped }: SnakeSight): Direction[] {
  if (!direction) return [...DIRECTIONS];
  const back = OPPOSITE[segmentAt(board, head).entered];
  const turns = DIRECTIONS.filter((way) => way !== back && way !== direction);
  return stopped ? turns : [direction, ...turns];
}

export function optionsOf({ settings, view, opensAt }: Survey, snake: SnakeSight): Option[] {
  return waysToGo(view, snake).flatMap((direction) => {
    const ahead = neighbour(settings, snake.head, direction);
    const entered = isInside(settings, ahead) ? numberOf(settings, ahead) : NONE;
    if (entered === NONE || read(opensAt, entered) > 1) return [];
    const food = foodAt(view, ahead);
    const exit = food && partnerOf(view, food);
    return { direction, cell: exit ? numberOf(settings, exit.at) : entered, food };
  });
}
