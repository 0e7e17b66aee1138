/** Flip: after each ordinary food, head and tail swap. The snake rests a tick, and then sets off. */
import { DIRECTIONS, OPPOSITE, samePoint, type Direction, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { segmentKind } from '../core/body';
import { packSegment, segmentAt } from '../core/cell';
import { eatersOf } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import { obstacleOf, planMove } from '../core/moves';
import { openWays } from '../core/reach';
import { perform, type Action, type Move, type Rules } from '../core/rules';
import { flag } from '../core/setting';
import { headingOf, ownerOf, tailOf } from '../core/snake';
import type { Snake, SnakeSight, SnakeView } from '../core/state';
import { viewOf } from '../core/view';
import { painted } from './shared/layers';

declare module '../core/state' {
  interface Snake {
    /** For how many more moves after a flip it avoids obstacles by itself. */
    readonly guardedMoves?: number;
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

/** Time for the player to find the new head, if they do not steer sooner. */
const GUARDED_MOVES = 3;

/** Whether a step is clear, and so is every step that the floor would force after it. */
function leadsOn(
  view: SnakeView,
  rules: Rules,
  snake: SnakeSight,
  from: Point,
  direction: Direction,
): boolean {
  if (!openWays(view.board, rules, from).includes(direction)) return false;
  const ahead = rules.terrain.neighbour(from, direction);
  // Food is left out, or this would ask about the next flip, and so on without end.
  const { to, forced, isBlocked } = rules.meet(view, rules, {
    snake,
    direction,
    ahead,
    to: ahead,
    food: undefined,
    effects: [],
  });
  return !isBlocked && (!forced || leadsOn(view, rules, snake, to, forced));
}

/** The cells that a head could safely go to from a tail, whose body lies in the direction `inward`. */
function exitsFrom(view: SnakeView, rules: Rules, snake: SnakeSight, inward: Direction): Point[] {
  const isAboutToHurt = view.warnings?.some(
    ({ at, firstMove }) => samePoint(at, snake.tail) && firstMove <= GUARDED_MOVES,
  );
  if (isAboutToHurt) return [];
  // A tail that lies under a body has none.
  if (snake.covered?.some(({ index }) => index === snake.length - 1)) return [];
  return DIRECTIONS.filter(
    (way) => way !== inward && leadsOn(view, rules, snake, snake.tail, way),
  ).map((way) => rules.terrain.neighbour(snake.tail, way));
}

function drawReversed(board: Grid, body: readonly Point[]): Grid {
  const layers = body.map((at, index) => {
    const { owner, entered, exited } = segmentAt(board, at);
    const value = packSegment({
      kind: segmentKind(index, body.length),
      owner,
      entered: OPPOSITE[exited],
      exited: OPPOSITE[index === 0 ? exited : entered],
    });
    return { at, index, value };
  });
  return painted(board, layers);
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
    guardedMoves: GUARDED_MOVES,
  };
}

/** A snake whose tail is shut in, or about to be struck, stays as it is, since the flip would be its certain end. */
function flipSnake(index: number): Action {
  return (state, rules) => {
    const before = itemAt(state.snakes, index);
    const at = tailOf(before);
    const inward = segmentAt(state.board, at).exited;
    const view = rules.view(state);
    const exits = exitsFrom(view, rules, itemAt(view.snakes, index), inward);
    if (before.crash || exits.length === 0) return quietly(state);
    const snake = reversed(before, OPPOSITE[inward]);
    const board = drawReversed(state.board, snake.body);
    return {
      state: { ...state, board, snakes: state.snakes.with(index, snake) },
      events: [{ name: 'flipped', player: ownerOf(snake, index), at }],
    };
  };
}

/** All of an eater's player's snakes flip. */
const flipEaters: Action = (state, rules, earlier) => {
  const owners = state.snakes.map(ownerOf);
  const fed = eatersOf(state, 'food', earlier).map((index) => itemAt(owners, index));
  const flips = owners.flatMap((owner, index) => (fed.includes(owner) ? flipSnake(index) : []));
  return perform(flips, state, rules);
};

/** No turn if the way ahead is clear, and otherwise one to the side that has more ways on. */
function turnsToGetClear(view: SnakeView, rules: Rules, snake: SnakeSight): Direction[] {
  const straight = planMove(view, rules, snake, headingOf(snake));
  const isTrap = !!straight.forced && !leadsOn(view, rules, snake, straight.to, straight.forced);
  if (!isTrap && !obstacleOf(view, rules, straight, [straight])) return [];
  const waysOn = (way: Direction): number =>
    openWays(view.board, rules, rules.terrain.neighbour(snake.head, way)).length;
  return itemAt(PREFERENCES, snake.owner % PREFERENCES.length)
    .filter(
      (way) => leadsOn(view, rules, snake, snake.head, way) && way !== OPPOSITE[straight.direction],
    )
    .sort((a, b) => waysOn(b) - waysOn(a))
    .slice(0, 1);
}

/** The new head may face a wall, so until its player steers it turns aside by itself. */
const guard: Action = (state, rules) => {
  const snakes = state.snakes.map((before, index) => {
    const { guardedMoves, ...snake } = before;
    if (!guardedMoves || snake.resting) return before;
    if (snake.crash || snake.turns.length > 0) return snake;
    const view = viewOf(state);
    const turns = snake.forced ? [] : turnsToGetClear(view, rules, itemAt(view.snakes, index));
    return { ...snake, turns, ...(guardedMoves > 1 && { guardedMoves: guardedMoves - 1 }) };
  });
  return quietly({ ...state, snakes });
};

/** Foresees `flipSnake` from before the move. A tail stays in its cell on a move that eats. */
function willFlip(view: SnakeView, rules: Rules, { snake, direction, to, food }: Move): boolean {
  if (food?.kind !== 'food') return false;
  const inward = snake.length === 1 ? direction : segmentAt(view.board, snake.tail).exited;
  return exitsFrom(view, rules, snake, inward).some((exit) => !samePoint(exit, to));
}

export const flip = defineMechanic({
  setting: flag('flip'),
  actions: () => ({ before: { steer: guard }, after: { eat: flipEaters } }),
  amend: (base) => ({
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      return willFlip(view, rules, move) ? { ...move, continuesFrom: move.snake.tail } : move;
    },
  }),
});
