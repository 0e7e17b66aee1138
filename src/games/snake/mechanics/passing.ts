/** Passing: nothing is fatal. A head passes over bodies and waits at walls, until the board is full. */
import { cellAt, cellsWhere } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { isWall } from '../core/board';
import { isSegment } from '../core/cell';
import type { Forecast } from '../core/forecast';
import { defineMechanic } from '../core/mechanic';
import { reachableFrom } from '../core/regions';
import type { Action, Rules } from '../core/rules';
import { livingHeads } from '../core/snake';
import type { SnakeState } from '../core/state';
import { judgeByScore } from '../tick-stages/judge';
import { CRASH } from './shared/crash-setting';
import { withOpeningTime } from './shared/opening-times';
import { overlap } from './shared/overlap';
import { judgeStalemate } from './standstill';
import { stop } from './stopping';

/** The cells that are no wall. While there is no room for food, only those in reach count. */
function freeCells(state: SnakeState, rules: Rules): number {
  const { board } = state;
  if (!rules.offersFood(state)) {
    const isReachable = reachableFrom(board, rules, livingHeads(state));
    return cellsWhere(board, (value, cell) => !isWall(rules, value) && isReachable(cell)).length;
  }
  let count = 0;
  for (const row of board) for (const value of row) if (!value || !isWall(rules, value)) count++;
  return count;
}

/** The board counts as full once the snakes are long enough to cover it, however they lie. */
const judgeLength: Action = (state, rules, earlier) => {
  const length = state.snakes.reduce((sum, { body }) => sum + body.length, 0);
  if (state.outcome || length < freeCells(state, rules)) {
    return judgeStalemate(state, rules, earlier);
  }
  return quietly({ ...state, outcome: judgeByScore(state, 'filled') });
};

/** A snake that can lie on itself needs no more room than its head does. */
function withoutFear(forecast: Forecast): Forecast {
  const snake = { ...forecast.snake, length: 1, toGrow: 0 };
  return { ...withOpeningTime(forecast, isSegment, 0), snake };
}

export const passing = defineMechanic({
  setting: CRASH,
  usual: 'pass',
  sharesSetting: true,
  uses: [overlap],
  actions: () => ({ after: { judge: judgeLength } }),
  amend: (base) => ({
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      return isSegment(cellAt(view.board, move.ahead) ?? 0) ? { ...move, getsThrough: true } : move;
    },
    halt: stop,
    strike: quietly,
    // A dead end would hold a snake for ever, so one that waits may go back over its own neck.
    wayBack: () => null,
    advise: (forecast) => withoutFear(base.advise(forecast)),
  }),
});
