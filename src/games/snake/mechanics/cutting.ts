/** Cutting: a snake that bites itself loses the rest of its body, and that part's share of its points. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { withOccupants } from '../core/board';
import { Cell, isSegment, kindOf, tagOf } from '../core/cell';
import { defineMechanic } from '../core/mechanic';
import { perform, type Action, type Move } from '../core/rules';
import { ownerOf } from '../core/snake';
import type { Snake, SnakeView } from '../core/state';
import { CRASH } from './shared/crash-setting';
import { overlap } from './shared/overlap';

declare module '../core/state' {
  interface SnakeEvents {
    /** `cells` are those that the lost part lay in, from the bite to the tail. */
    tailCut: ByPlayer & { cells: readonly Point[]; pointsLost: number };
  }
}

/** The points are spread over all that was earned. In a plain game each segment has one. */
function pointsIn({ score, body, toGrow }: Snake, segments: number): number {
  return Math.round((score * segments) / (body.length - 1 + toGrow));
}

/** The head is already in the cell. Whatever else lay in the cleared cells is drawn again later. */
function cutAt(at: Point, index: number, player: number): Action {
  return (state) => {
    const snake = itemAt(state.snakes, index);
    const kept = snake.body.findIndex((cell, place) => place > 0 && samePoint(cell, at));
    if (ownerOf(snake, index) !== player || kept < 0) return quietly(state);
    const cells = snake.body.slice(kept);
    const pointsLost = pointsIn(snake, cells.length);
    const cut = { ...snake, body: snake.body.slice(0, kept), score: snake.score - pointsLost };
    const board = withOccupants(state.board, cells, Cell.Empty);
    return {
      state: { ...state, board, snakes: state.snakes.with(index, cut) },
      events: [{ name: 'tailCut', player, at, cells, pointsLost }],
    };
  };
}

/** It cuts whichever of the player's snakes lies there. A tail that has left in time is not cut. */
function biting(move: Move, isTail: boolean): Move {
  const bite: Action = (state, rules) =>
    perform(
      state.snakes.map((_, index) => cutAt(move.to, index, move.snake.owner)),
      state,
      rules,
    );
  const effects = [...move.effects, bite];
  return { ...move, getsThrough: true, effects, ...(!isTail && { isCostly: true }) };
}

function meetOwnBody({ board }: SnakeView, move: Move): Move {
  const value = cellAt(board, move.ahead) ?? Cell.Empty;
  const isOwnBody =
    isSegment(value) && kindOf(value) !== Cell.Head && tagOf(value) === move.snake.owner;
  return isOwnBody && !move.getsThrough ? biting(move, kindOf(value) === Cell.Tail) : move;
}

export const cutting = defineMechanic({
  setting: CRASH,
  usual: 'cut',
  sharesSetting: true,
  uses: [overlap],
  amend: (base) => ({
    meet: (view, rules, planned) => meetOwnBody(view, base.meet(view, rules, planned)),
  }),
});
