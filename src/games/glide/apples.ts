/** Places the apple, and rewards the snakes that reach it. */
import { boxAround, overlaps, type Box } from '@engine/box';
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { drawBelow, drawFrom, stream, type Random } from '@engine/random';
import { headBox, stretchesOf } from './body';
import { ARENA, type GlideState, type GlideStep, type Snake } from './model';

export const APPLE_SIZE = 10;
export const APPLE_POINTS = 10;
/** How long a bite stays in the view. */
export const BITE_TICKS = 48;

const APPLE_GROWTH = 10;
const EDGE_CLEARANCE = 50;
/** The least x and y of an apple's centre. */
const INSET = EDGE_CLEARANCE + APPLE_SIZE / 2;
const PLACES_ACROSS = ARENA.width - 2 * INSET + 1;
const PLACES_DOWN = ARENA.height - 2 * INSET + 1;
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

/** The nth apple has a stream of its own, so one seed gives much the same apples to everyone. */
export function placeApple(state: GlideState): GlideStep {
  if (state.apple) return quietly(state);
  const at = freePlace(stream(state.seed, state.applesPlaced), state.snakes.flatMap(stretchesOf));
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

/** A few tries anywhere, then a pick from a lattice, so that a crowded arena takes bounded time. */
function freePlace(start: Random, bodies: readonly Box[]): Point | null {
  const isFree = (place: Point): boolean => !bodies.some((body) => overlaps(body, appleBox(place)));
  let random = start;
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const [x, afterX] = drawBelow(random, PLACES_ACROSS);
    const [y, afterY] = drawBelow(afterX, PLACES_DOWN);
    const place = { x: INSET + x, y: INSET + y };
    if (isFree(place)) return place;
    random = afterY;
  }
  const free = lattice().filter(isFree);
  return free.length > 0 ? drawFrom(random, free)[0] : null;
}

function lattice(): Point[] {
  const marks = (places: number): number[] =>
    range(Math.ceil(places / APPLE_SIZE)).map((index) => INSET + index * APPLE_SIZE);
  return marks(PLACES_DOWN).flatMap((y) => marks(PLACES_ACROSS).map((x) => ({ x, y })));
}
