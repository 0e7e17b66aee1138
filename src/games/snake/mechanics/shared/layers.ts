/** Draws the snakes from their bodies, where several segments may lie in one cell. */
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { occupantAt } from '../../core/board';
import { segmentKind } from '../../core/body';
import { GAP_BIT, isSegment, packSegment, segmentAt, tagOf } from '../../core/cell';
import { cellTable, numberOf, read } from '../../core/cell-table';
import { FLOOR_MASK } from '../../core/floor';
import type { CellTest, Rules } from '../../core/rules';
import { headingOf, ownerOf } from '../../core/snake';
import type { Layer, Snake, SnakeState } from '../../core/state';
import type { Terrain } from '../../core/terrain';

declare module '../../core/rules' {
  interface Rulings {
    /** The cells in which a body has a gap. A head has none. */
    readonly hasGapAt?: CellTest;
  }
}

function sharedCells({ snakes, settings }: SnakeState): CellTest {
  const counts = cellTable(settings, 0);
  for (const { body } of snakes) {
    for (const cell of body) {
      const number = numberOf(settings, cell);
      counts[number] = read(counts, number) + 1;
    }
  }
  return (cell) => read(counts, numberOf(settings, cell)) > 1;
}

/** Nearly every step is to the very next cell, which is quicker to test than to ask the terrain. */
function stepBetween(terrain: Terrain, from: Point, to: Point): Direction | undefined {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (down === 0 && Math.abs(across) === 1) return across > 0 ? 'right' : 'left';
  if (across === 0 && Math.abs(down) === 1) return down > 0 ? 'down' : 'up';
  return DIRECTIONS.find((way) => samePoint(terrain.neighbour(from, way), to));
}

/**
 * The segments of a snake as they would show with nothing on top of them. Those that have a cell to
 * themselves and show so already are left out, which in a long snake is nearly all.
 */
function layersOf(
  board: Grid,
  { terrain, hasGapAt }: Rules,
  isShared: CellTest,
  snake: Snake,
  owner: number,
): Layer[] {
  const isShown = (cell: Point): boolean => {
    const value = cellAt(board, cell) ?? 0;
    return isSegment(value) && tagOf(value) === owner && !isShared(cell);
  };
  // Only the board knows which way a snake jumped, as through a portal, or came into its last cell.
  const wayInto = (to: Point, from: Point | undefined): Direction | undefined => {
    const step = from && stepBetween(terrain, from, to);
    if (step) return step;
    if (isShown(to)) return segmentAt(board, to).entered;
    return from && isShown(from) ? segmentAt(board, from).exited : undefined;
  };
  const { body } = snake;
  const layers: Layer[] = [];
  let wayOn: Direction | undefined;
  body.forEach((at, index) => {
    const entered = wayInto(at, body[index + 1]) ?? wayOn ?? headingOf(snake);
    const kind = segmentKind(index, body.length);
    const solid = packSegment({ kind, owner, entered, exited: wayOn ?? entered });
    const value = index > 0 && hasGapAt?.(at) ? solid | GAP_BIT : solid;
    if (isShared(at) || occupantAt(board, at) !== value) layers.push({ at, index, value });
    wayOn = entered;
  });
  return layers;
}

/** Sets the occupants of many cells. It copies each row at most once, and only if the row changes. */
export function painted(board: Grid, layers: readonly Layer[]): Grid {
  const changed = new Array<number[] | undefined>(board.length);
  for (const { at, value } of layers) {
    const row = changed[at.y] ?? board[at.y] ?? [];
    const old = row[at.x] ?? 0;
    if ((old & ~FLOOR_MASK) === value) continue;
    (changed[at.y] ??= row.slice())[at.x] = (old & FLOOR_MASK) | value;
  }
  return board.map((row, y) => changed[y] ?? row);
}

function withCovered(snake: Snake, covered: readonly Layer[]): Snake {
  if (covered.length > 0) return { ...snake, covered };
  const { covered: before, ...bare } = snake;
  return before ? bare : snake;
}

/** In a shared cell the board shows the segment that is nearest to its head, and `covered` the rest. */
export function redrawSnakes(state: SnakeState, rules: Rules): SnakeState {
  const { board, settings } = state;
  const isShared = sharedCells(state);
  const layers = state.snakes.map((snake, index) =>
    layersOf(board, rules, isShared, snake, ownerOf(snake, index)),
  );
  const shared = layers.map((own) => own.filter(({ at }) => isShared(at)));
  const tops = new Map<number, Layer>();
  for (const layer of shared.flat()) {
    const cell = numberOf(settings, layer.at);
    if (layer.index < (tops.get(cell)?.index ?? Infinity)) tops.set(cell, layer);
  }
  const covered = shared.map((own) =>
    own.filter((layer) => tops.get(numberOf(settings, layer.at)) !== layer),
  );
  const hidden = new Set(covered.flat());
  const shown =
    hidden.size > 0 ? layers.map((own) => own.filter((one) => !hidden.has(one))) : layers;
  return {
    ...state,
    board: shown.reduce(painted, board),
    snakes: state.snakes.map((snake, index) => withCovered(snake, itemAt(covered, index))),
  };
}
