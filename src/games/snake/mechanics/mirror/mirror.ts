/** Mirror: each player has a twin, mirrored through the centre. They share a score and a fate. */
import { OPPOSITE } from '@engine/geometry';
import { quietly } from '@engine/pipeline';
import { growthFrom } from '../../core/foods';
import { defineMechanic } from '../../core/mechanic';
import { obstacleOf, planMove } from '../../core/moves';
import type { Action } from '../../core/rules';
import { flag } from '../../core/setting';
import { headingOf, headOf, ownerOf } from '../../core/snake';
import type { Snake, SnakeEvent, SnakeState } from '../../core/state';
import { withForcedMove } from '../../tick-stages/steer';
import { limitPlaces } from '../shared/amendments';
import { fedSnakes } from '../shared/meals';
import { overlap } from '../shared/overlap';
import { placePairs } from './starts';

declare module '../../core/state' {
  interface SnakeEvents {
    /** It follows the `foodEaten` of a twin. */
    twinFed: ByPlayer;
  }
}

/** Changes each living snake in the light of the other one of its pair. */
function withPairs(state: SnakeState, change: (snake: Snake, other: Snake) => Snake): SnakeState {
  const snakes = state.snakes.map((snake) => {
    const other = state.snakes.find((one) => one !== snake && one.owner === snake.owner);
    return other && !snake.crash ? change(snake, other) : snake;
  });
  return { ...state, snakes };
}

/** A meal lengthens both in the same tick, so that they stay mirror images. */
const shareGrowth: Action = (state, rules) => {
  const view = rules.view(state);
  const moves = view.snakes
    .filter(({ crash, resting }) => !crash && !resting)
    .map((snake) => planMove(view, rules, snake, headingOf(snake)));
  const meals = moves.filter((move) => move.food && !obstacleOf(view, rules, move, moves));
  return quietly(
    withPairs(state, (snake, other) => {
      const sight = view.snakes[state.snakes.indexOf(other)];
      const meal = meals.find((move) => move.snake === sight);
      return { ...snake, toGrow: snake.toGrow + growthFrom(rules, meal?.food) };
    }),
  );
};

/** What turns one of them, such as an arrow, turns the other, unless that would reverse it. */
const shareForcedMoves: Action = (state) =>
  quietly(
    withPairs(state, (snake, { forced }) =>
      forced && !snake.forced && snake.direction !== forced
        ? withForcedMove(snake, OPPOSITE[forced])
        : snake,
    ),
  );

const reportTwinMeals: Action = (state, _rules, earlier) => {
  const eaters = fedSnakes(state, earlier);
  const events = state.snakes.flatMap((snake, index): SnakeEvent[] =>
    snake.isMirrored && eaters.includes(index)
      ? [{ name: 'twinFed', player: ownerOf(snake, index), at: headOf(snake) }]
      : [],
  );
  return { state, events };
};

const shareCrashes: Action = (state) =>
  quietly(withPairs(state, (snake, { crash }) => (crash ? { ...snake, turns: [], crash } : snake)));

export const mirror = defineMechanic({
  setting: flag('mirror'),
  // The board alone cannot tell a snake's segments from its twin's.
  uses: [overlap],
  actions: () => ({
    instead: { placeSnakes: placePairs },
    before: { move: shareGrowth, restock: shareCrashes, judge: shareCrashes },
    after: { move: shareForcedMoves, eat: reportTwinMeals },
  }),
  amend: (base) => ({
    // A snake and its twin come to the very centre together, so neither could eat there.
    placesFor: limitPlaces(
      base,
      ({ settings }) =>
        ({ x, y }) =>
          2 * x + 1 !== settings.width || 2 * y + 1 !== settings.height,
    ),
  }),
  clashWith: ({ opening }) => opening && { code: 'openingMisfit', setting: 'opening' },
});
