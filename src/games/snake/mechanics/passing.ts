/** Passing: nothing is fatal. A head passes over bodies and waits at walls, until the board is full. */
import { cellAt, cellsWhere } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { isWall } from '../core/board';
import { isSegment } from '../core/cell';
import type { Forecast } from '../core/forecast';
import { activeIn, defineMechanic } from '../core/mechanic';
import { reachableFrom } from '../core/regions';
import type { Action, Move, Rules } from '../core/rules';
import { livingHeads, scoresOf } from '../core/snake';
import type { SnakeState } from '../core/state';
import { judgeByScore } from '../tick-stages/judge';
import { goal } from './goal';
import { lives } from './lives/lives';
import { CRASH } from './shared/crash-setting';
import { withOpeningTime } from './shared/opening-times';
import { overlap, passThrough } from './shared/overlap';
import { stop } from './shared/stop';
import { judgeStalemate } from './standstill';
import { timeLimit } from './time-limit';

declare module '../core/state' {
  interface SnakeEvents {
    /** A head has come to lie on a body. */
    bodyCrossed: ByPlayer;
  }
  interface Endings {
    raceWon: true;
  }
}

/** Nobody can be put out, so rivals race to this score, unless a goal or a clock ends their game. */
export const RACE_POINTS = 30;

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

const judgeRace: Action = (state) => {
  const { settings, outcome } = state;
  const scores = scoresOf(state);
  const isRace = scores.length > 1 && activeIn(settings, [goal, timeLimit]).length === 0;
  if (outcome || !isRace || Math.max(...scores) < RACE_POINTS) return quietly(state);
  return quietly({ ...state, outcome: judgeByScore(state, 'raceWon') });
};

const judgeEnd: Action = (state, rules, earlier) =>
  judgeLength(judgeRace(state, rules, earlier).state, rules, earlier);

/** Heads may share a cell, and an ordinary food in it. They still take turns at anything else. */
function pastHeads(move: Move): Move {
  const isPlain = !move.getsThrough && (move.food?.kind ?? 'food') === 'food';
  return isPlain ? { ...move, passesHeads: true } : move;
}

/** A snake that can lie on itself needs no more room than its head does. */
function withoutFear(forecast: Forecast): Forecast {
  const snake = { ...forecast.snake, length: 1, toGrow: 0 };
  return { ...withOpeningTime(forecast, isSegment, 0), snake, isRace: true };
}

export const passing = defineMechanic({
  setting: CRASH,
  usual: 'pass',
  sharesSetting: true,
  uses: [overlap],
  cannotJoin: [lives],
  actions: () => ({ after: { judge: judgeEnd } }),
  amend: (base) => ({
    meet(view, rules, planned) {
      const move = pastHeads(base.meet(view, rules, planned));
      return isSegment(cellAt(view.board, move.ahead) ?? 0)
        ? passThrough(move, 'bodyCrossed')
        : move;
    },
    halt: stop,
    strike: quietly,
    // A dead end would hold a snake for ever, so one that waits may go back over its own neck.
    wayBack: () => null,
    advise: (forecast) => withoutFear(base.advise(forecast)),
  }),
});
