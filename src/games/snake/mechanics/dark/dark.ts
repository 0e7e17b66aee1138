/** Dark: only what is near a head, or near something worth finding, can be seen. */
import { isInside } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { isSegment, tagOf } from '../../core/cell';
import { defineMechanic } from '../../core/mechanic';
import type { Action, Rulings } from '../../core/rules';
import { flag } from '../../core/setting';
import { headOf, ownerOf } from '../../core/snake';
import type { Snake, SnakeEvent, SnakeSight, SnakeState } from '../../core/state';
import type { Terrain } from '../../core/terrain';
import { cellsHolding, hasTrait } from '../shared/cell-search';
import { fedSnakes } from '../shared/meals';
import { isLit, type Light } from './lights';

declare module '../../core/state' {
  interface Snake {
    /** The ticks that are left of the wider light after a meal. */
    readonly flare?: number;
  }
  interface SnakeEvents {
    lightFlared: ByPlayer;
  }
}

const HEAD_RADIUS = 3.7;
/** It takes in the eight cells round a food. */
const GLOW_RADIUS = 1.5;
const FLARE_TICKS = 10;
const RADIUS_PER_FLARE_TICK = 0.5;

const flareAfterMeals: Action = (state, _rules, earlier) => {
  const eaters = fedSnakes(state, earlier);
  const snakes = state.snakes.map(({ flare = 0, ...snake }, index): Snake => {
    if (eaters.includes(index)) return { ...snake, flare: FLARE_TICKS };
    return flare > 1 ? { ...snake, flare: flare - 1 } : snake;
  });
  const events = eaters.map((index): SnakeEvent => {
    const snake = itemAt(snakes, index);
    return { name: 'lightFlared', player: ownerOf(snake, index), at: headOf(snake) };
  });
  return { state: { ...state, snakes }, events };
};

/** A light, and its copies beyond each wrapping edge that it reaches. */
function roundEdges(terrain: Terrain, { at, radius }: Light): Light[] {
  const wraps = isInside(terrain, terrain.neighbour({ x: 0, y: 0 }, 'left'));
  const places = (place: number, side: number): number[] =>
    wraps
      ? [place, place - side, place + side].filter(
          (one) => one >= -radius && one <= side - 1 + radius,
        )
      : [place];
  return places(at.x, terrain.width).flatMap((x) =>
    places(at.y, terrain.height).map((y) => ({ at: { x, y }, radius })),
  );
}

function lightsIn(
  state: SnakeState,
  { edibles, terrain }: Rulings,
  glows: (value: number) => boolean,
): Light[] {
  const heads = state.snakes
    .filter(({ crash }) => !crash)
    .map((snake) => ({
      at: headOf(snake),
      radius: HEAD_RADIUS + (snake.flare ?? 0) * RADIUS_PER_FLARE_TICK,
    }));
  const foods = state.foods.filter(({ kind }) => !edibles.get(kind)?.isHarmful).map(({ at }) => at);
  const things = [...foods, ...cellsHolding(state.board, glows)].map((at) => ({
    at,
    radius: GLOW_RADIUS,
  }));
  return [...heads, ...things].flatMap((light) => roundEdges(terrain, light));
}

/** With no body to follow to its tail, a rival counts as a head that will stay for as long. */
function asHeadOnly(rival: SnakeSight): SnakeSight {
  return { ...rival, tail: rival.head, length: 1, toGrow: rival.toGrow + rival.length };
}

/** What is unlit seems empty, apart from the player's own body, which a person remembers too. */
const perceive: Rulings['perceive'] = (view, { owner }) => {
  const { lights } = view;
  if (!lights) return view;
  const isKnown = (value: number, x: number, y: number): boolean =>
    value === 0 || (isSegment(value) && tagOf(value) === owner) || isLit(lights, x, y);
  return {
    ...view,
    board: view.board.map((row, y) => row.map((value, x) => (isKnown(value, x, y) ? value : 0))),
    foods: view.foods.filter(({ at }) => isLit(lights, at.x, at.y)),
    snakes: view.snakes.map((snake) => (snake.owner === owner ? snake : asHeadOnly(snake))),
  };
};

export const dark = defineMechanic({
  setting: flag('dark'),
  actions: () => ({ before: { restock: flareAfterMeals } }),
  amend(base) {
    const glows = hasTrait(base.things, 'glows');
    return {
      perceive,
      // The lights come on at the end, to show what happened.
      view: (state) =>
        state.outcome
          ? base.view(state)
          : { ...base.view(state), lights: lightsIn(state, base, glows) },
    };
  },
});
