/** Flip: after each ordinary food, head and tail swap. The snake rests a tick, and then sets off. */
import { OPPOSITE, samePoint, type Direction, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { amendSegment, segmentKind } from '../core/body';
import { segmentAt } from '../core/cell';
import { eatersOf } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import { obstacleOf, planMove } from '../core/moves';
import { openWays } from '../core/reach';
import { perform, type Action, type Move, type Rules } from '../core/rules';
import { flag } from '../core/setting';
import { headingOf, ownerOf, tailOf } from '../core/snake';
import type { Snake, SnakeSight, SnakeView } from '../core/state';
import { viewOf } from '../core/view';

declare module '../core/state' {
  interface Snake {
    /** Set from a flip until the snake sets off again. */
    readonly hasFlipped?: true;
  }
  interface SnakeEvents {
    /** `at` is the new head. */
    flipped: ByPlayer;
  }
}

/** The order in which a snake tries to get clear. Rivals use mirror images, so neither is favoured. */
const PREFERENCES: readonly (readonly Direction[])[] = [
  ['up', 'down', 'right', 'left'],
  ['up', 'down', 'left', 'right'],
];

/** The free cells that a head could go to from a tail, whose body lies in the direction `inward`. */
function exitsFrom(board: Grid, rules: Rules, tail: Point, inward: Direction): Point[] {
  return openWays(board, rules, tail)
    .filter((way) => way !== inward)
    .map((way) => rules.terrain.neighbour(tail, way));
}

function drawReversed(board: Grid, body: readonly Point[]): Grid {
  return body.reduce((drawn, cell, index) => {
    const { entered, exited } = segmentAt(board, cell);
    return amendSegment(drawn, cell, {
      kind: segmentKind(index, body.length),
      entered: OPPOSITE[exited],
      exited: OPPOSITE[index === 0 ? exited : entered],
    });
  }, board);
}

/** Whatever was planned for the old head does not apply to the new one. */
function reversed(snake: Snake, direction: Direction): Snake {
  const body = snake.body.toReversed();
  return {
    ...snake,
    body,
    direction,
    turns: [],
    forced: undefined,
    resting: true,
    hasFlipped: true,
  };
}

/** A snake whose tail is shut in stays as it is, since the flip would be its certain end. */
function flipSnake(index: number): Action {
  return (state, rules) => {
    const before = itemAt(state.snakes, index);
    const at = tailOf(before);
    const inward = segmentAt(state.board, at).exited;
    if (before.crash || exitsFrom(state.board, rules, at, inward).length === 0)
      return quietly(state);
    const snake = reversed(before, OPPOSITE[inward]);
    const board = drawReversed(state.board, snake.body);
    return {
      state: { ...state, board, snakes: state.snakes.with(index, snake) },
      events: [{ name: 'flipped', player: ownerOf(snake, index), at }],
    };
  };
}

const flipEaters: Action = (state, rules, earlier) =>
  perform(eatersOf(state, 'food', earlier).map(flipSnake), state, rules);

/** No turn if the way ahead is clear, and otherwise one to the side that has more ways on. */
function turnsToGetClear(view: SnakeView, rules: Rules, snake: SnakeSight): Direction[] {
  const straight = planMove(view, rules, snake, headingOf(snake));
  if (!obstacleOf(view, rules, straight, [straight])) return [];
  const open = openWays(view.board, rules, snake.head);
  const waysOn = (way: Direction): number =>
    openWays(view.board, rules, rules.terrain.neighbour(snake.head, way)).length;
  return itemAt(PREFERENCES, snake.owner % PREFERENCES.length)
    .filter((way) => open.includes(way) && way !== OPPOSITE[straight.direction])
    .sort((a, b) => waysOn(b) - waysOn(a))
    .slice(0, 1);
}

/** The new head may face a wall. Unless its player has steered, it turns aside by itself. */
const setOff: Action = (state, rules) => {
  const snakes = state.snakes.map((before, index) => {
    const { hasFlipped, ...snake } = before;
    if (!hasFlipped || snake.resting) return before;
    if (snake.crash || snake.turns.length > 0) return snake;
    const view = viewOf(state);
    return { ...snake, turns: turnsToGetClear(view, rules, itemAt(view.snakes, index)) };
  });
  return quietly({ ...state, snakes });
};

/** Foresees `flipSnake` from before the move. A tail stays in its cell on a move that eats. */
function willFlip(
  { board }: SnakeView,
  rules: Rules,
  { snake, direction, to, food }: Move,
): boolean {
  if (food?.kind !== 'food') return false;
  const inward = snake.length === 1 ? direction : segmentAt(board, snake.tail).exited;
  return exitsFrom(board, rules, snake.tail, inward).some((exit) => !samePoint(exit, to));
}

export const flip = defineMechanic({
  setting: flag('flip'),
  actions: () => ({ before: { steer: setOff }, after: { eat: flipEaters } }),
  amend: (base) => ({
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      return willFlip(view, rules, move) ? { ...move, continuesFrom: move.snake.tail } : move;
    },
  }),
});
