/** Places the apple, and rewards the snakes that reach it. */
import { boxAround, overlaps, type Box } from '@engine/box';
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { drawBelow, drawFrom, stream, type Random } from '@engine/random';
import { headBox, segmentBoxes } from './body';
import { ARENA, type GlideState, type GlideStep, type Snake } from './model';

export const APPLE_SIZE = 10;
export const APPLE_POINTS = 10;
/** How long a bite stays in the view. */
export const BITE_TICKS = 48;

const APPLE_GROWTH = 10;
const EDGE_CLEARANCE = 50;
/** The least x and y of an apple's centre. */
const INSET = EDGE_CLEARANCE + APPLE_SIZE / 2;
const X_POSITIONS = ARENA.width - 2 * INSET + 1;
const Y_POSITIONS = ARENA.height - 2 * INSET + 1;
const RANDOM_TRIES = 16;

/** Snakes that reach the apple together are both rewarded, so that neither is favoured. */
export function eatApple(state: GlideState): GlideStep {
  const at = state.apple;
  if (!at) return quietly(state);
  const eats = (snake: Snake): boolean => !snake.crash && overlaps(headBox(snake), appleBox(at));
  const eaters = state.snakes.flatMap((snake, player) => (eats(snake) ? [player] : []));
  if (eaters.length === 0) return quietly(state);

  return {
    state: {
      ...state,
      apple: null,
      snakes: state.snakes.map((snake) => (eats(snake) ? fed(snake) : snake)),
      bites: [...state.bites, ...eaters.map((player) => ({ player, at, age: 0 }))],
    },
    events: eaters.map((player) => ({ name: 'foodEaten', player, at, points: APPLE_POINTS })),
  };
}

/** Each apple has its own random stream, so a seed gives the same apples wherever there is room. */
export function placeApple(state: GlideState): GlideStep {
  if (state.apple) return quietly(state);
  const at = findFreePosition(
    stream(state.seed, state.applesPlaced),
    state.snakes.flatMap(segmentBoxes),
  );
  if (!at) return quietly(state);
  return {
    state: { ...state, apple: at, applesPlaced: state.applesPlaced + 1 },
    events: [{ name: 'foodSpawned', at }],
  };
}

export function ageBites(state: GlideState): GlideStep {
  const bites = state.bites.map((bite) => ({ ...bite, age: bite.age + 1 }));
  return quietly({ ...state, bites: bites.filter(({ age }) => age < BITE_TICKS) });
}

export function appleBox(centre: Point): Box {
  return boxAround(centre, { width: APPLE_SIZE, height: APPLE_SIZE });
}

function fed(snake: Snake): Snake {
  return { ...snake, score: snake.score + APPLE_POINTS, toGrow: snake.toGrow + APPLE_GROWTH };
}

/** Rejection sampling, then a pick among the free points of a grid, so that the time is bounded. */
function findFreePosition(start: Random, bodies: readonly Box[]): Point | null {
  const isFree = (place: Point): boolean => !bodies.some((body) => overlaps(body, appleBox(place)));
  let random = start;
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const [x, afterX] = drawBelow(random, X_POSITIONS);
    const [y, afterY] = drawBelow(afterX, Y_POSITIONS);
    const place = { x: INSET + x, y: INSET + y };
    if (isFree(place)) return place;
    random = afterY;
  }
  const free = gridPositions().filter(isFree);
  return free.length > 0 ? drawFrom(random, free)[0] : null;
}

function gridPositions(): Point[] {
  const coordinates = (count: number): number[] =>
    range(Math.ceil(count / APPLE_SIZE)).map((index) => INSET + index * APPLE_SIZE);
  return coordinates(Y_POSITIONS).flatMap((y) => coordinates(X_POSITIONS).map((x) => ({ x, y })));
}
