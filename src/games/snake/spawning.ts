/** Chooses the free cell where something new appears, uniformly and in bounded time. */
import type { Point } from '@engine/geometry';
import { cellAt, cellsWhere, withCell } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { drawBelow, drawFrom, stream } from '@engine/random';
import { livingHeads } from './body';
import { Cell } from './cell';
import { addFood } from './foods';
import type { Food, SnakeState, SnakeStep, Spawnable } from './state';
import { cellsApart, reachableFrom } from './terrain';

/** Tries over all cells come first: they give players who share a seed the same cell. */
const BLIND_TRIES = 8;
/** No hazard appears this near to a head, where a crash is fatal. */
export const SAFE_DISTANCE = 3;

const STREAMS: Readonly<Record<Spawnable, number>> = { food: 0, bonus: 1, poison: 2, brick: 3 };

type CellTest = (cell: Point) => boolean;

/** Where a thing may go, besides being on a free cell. */
function placeTest(state: SnakeState, kind: Spawnable): CellTest {
  const { settings, board } = state;
  const heads = livingHeads(state);
  if (kind === 'brick' || kind === 'poison') {
    return (cell) =>
      settings.crash === 'stop' ||
      heads.every((head) => cellsApart(settings, head, cell) > SAFE_DISTANCE);
  }
  return settings.bricks === 'off' ? () => true : reachableFrom(settings, board, heads);
}

function chooseCell(state: SnakeState, kind: Spawnable): Point | null {
  const { width, height } = state.settings;
  const isAllowed = placeTest(state, kind);
  const isFree: CellTest = (cell) => cellAt(state.board, cell) === Cell.Empty && isAllowed(cell);

  let random = stream(state.seed, STREAMS[kind], state.spawned[kind]);
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const [index, next] = drawBelow(random, width * height);
    const cell = { x: index % width, y: Math.floor(index / width) };
    if (isFree(cell)) return cell;
    random = next;
  }
  const free = cellsWhere(state.board, (_, cell) => isFree(cell));
  return free.length > 0 ? drawFrom(random, free)[0] : null;
}

/** Places one thing on a free cell. With none free, the state comes back as it was. */
export function spawn(
  state: SnakeState,
  kind: Spawnable,
  details: Pick<Food, 'pair' | 'ticksLeft'> = {},
): SnakeStep {
  const at = chooseCell(state, kind);
  if (!at) return quietly(state);
  const counted = { ...state, spawned: { ...state.spawned, [kind]: state.spawned[kind] + 1 } };
  return {
    state:
      kind === 'brick'
        ? { ...counted, board: withCell(state.board, at, Cell.Brick) }
        : addFood(counted, { kind, at, ...details }),
    events: [{ name: `${kind}Spawned`, at }],
  };
}
