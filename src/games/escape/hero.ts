/** The hero's half of a turn: a step, a wait or a jump. */
import { samePoint } from '@engine/geometry';
import { cellAt, cellsWhere } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { drawFrom } from '@engine/random';
import { Cell } from './cell';
import { robotsOn } from './robots';
import { afterStep, isWithinReach, type Step } from './steps';
import type { Change, EscapeState } from './types';

/** A refused step returns the same state object, which tells the caller that no turn was taken. */
export function walk(state: EscapeState, step: Step): Change {
  const at = afterStep(state.hero, step);
  const found = cellAt(state.board, at);
  if (found === undefined) {
    return { state, events: [{ name: 'stepRefused', at: state.hero, obstacle: 'edge' }] };
  }
  if (found === Cell.Robot) {
    return { state, events: [{ name: 'stepRefused', at, obstacle: 'robot' }] };
  }
  return {
    state: {
      ...state,
      hero: at,
      arrivals: [{ at, step }],
      lostTo: found === Cell.Garbage ? 'garbage' : null,
    },
    events: [{ name: step === 'wait' ? 'heroWaited' : 'heroStepped', at }],
  };
}

/** Teleports the hero. There is always an empty cell: robots fill a third of the board at most. */
export function jump(state: EscapeState): Change {
  const { board, hero, safeJumps } = state;
  const robots = robotsOn(board);
  const empty = cellsWhere(board, (value, cell) => value === Cell.Empty && !samePoint(cell, hero));
  const safe = empty.filter((cell) => !robots.some((robot) => isWithinReach(robot, cell)));
  const isSafe = safeJumps > 0 && safe.length > 0;
  const [at, random] = drawFrom(state.random, isSafe ? safe : empty);
  return {
    state: { ...state, hero: at, arrivals: [], random, safeJumps: Math.max(0, safeJumps - 1) },
    events: [{ name: 'heroJumped', at, isSafe }],
  };
}

export function emitLoss(state: EscapeState): Change {
  if (!state.lostTo) return quietly(state);
  return { state, events: [{ name: 'heroLost', at: state.hero, cause: state.lostTo }] };
}
