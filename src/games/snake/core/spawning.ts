/** Chooses the free cell where something new appears, uniformly and in bounded time. */
import type { Point } from '@engine/geometry';
import { cellsWhere } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { drawBelow, drawFrom, stream, type Random } from '@engine/random';
import { occupantAt, withOccupant } from './board';
import { Cell } from './cell';
import { addFood } from './foods';
import type { CellTest, Rules } from './rules';
import { livingHeads } from './snake';
import type { Food, SnakeState, SnakeStep } from './state';
import { cellsApart } from './terrain';
import { isEdible, type Spawnable } from './things';

/**
 * Rejection sampling over the whole board comes first, because it gives two players who share a
 * seed the same cell wherever their snakes lie. After this many misses, the free cells are listed.
 */
const BLIND_TRIES = 8;
/** Nothing harmful appears this near to a head. */
const SAFE_DISTANCE = 3;

/** The core's ruling on where a thing may appear: anywhere, unless it is harmful. */
export function fairPlaces(state: SnakeState, { terrain }: Rules, thing: Spawnable): CellTest {
  const heads = thing.isHarmful ? livingHeads(state) : [];
  return (cell) => heads.every((head) => cellsApart(terrain, head, cell) > SAFE_DISTANCE);
}

/** The generator for the next thing of a kind. It depends only on the seed and the count so far. */
export function randomFor({ seed, spawned }: SnakeState, thing: Spawnable): Random {
  return stream(seed, thing.stream, spawned[thing.kind] ?? 0);
}

/** Counts and reports a thing that has just been put on the board. */
export function spawnedAt(state: SnakeState, { kind }: Spawnable, at: Point): SnakeStep {
  const spawned = { ...state.spawned, [kind]: (state.spawned[kind] ?? 0) + 1 };
  return { state: { ...state, spawned }, events: [{ name: `${kind}Spawned`, at }] };
}

/**
 * A free cell that the rules allow for the next thing of a kind, or null if there is none. `among`
 * saves a search of the whole board. It must hold every allowed cell, in reading order.
 */
export function chooseCell(
  state: SnakeState,
  rules: Rules,
  thing: Spawnable,
  among?: readonly Point[],
): Point | null {
  const { width, height } = state.settings;
  const isAllowed = rules.placesFor(state, rules, thing);
  const isFree: CellTest = (cell) =>
    occupantAt(state.board, cell) === Cell.Empty && isAllowed(cell);

  let random = randomFor(state, thing);
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const [index, next] = drawBelow(random, width * height);
    const cell = { x: index % width, y: Math.floor(index / width) };
    if (isFree(cell)) return cell;
    random = next;
  }
  const free = among?.filter(isFree) ?? cellsWhere(state.board, (_, cell) => isFree(cell));
  return free.length ? drawFrom(random, free)[0] : null;
}

/** Places one thing on a free cell. With none free, the state comes back as it was. */
export function spawn(
  state: SnakeState,
  rules: Rules,
  thing: Spawnable,
  details: Omit<Food, 'kind' | 'at'> = {},
): SnakeStep {
  const at = chooseCell(state, rules, thing);
  if (!at) return quietly(state);
  const placed = isEdible(thing)
    ? addFood(state, rules, { kind: thing.kind, at, ...details })
    : { ...state, board: withOccupant(state.board, at, thing.cell) };
  return spawnedAt(placed, thing, at);
}
