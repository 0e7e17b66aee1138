/** The two games that have an end of their own: the sprint, and the two-minute game. */
import type { Outcome } from '@engine/game';
import { quietly } from '@engine/pipeline';
import { TICKS_PER_SECOND } from './gravity';
import type { StackerCause, StackerState, StackerStep } from './types';

export const SPRINT_LINES = 40;
export const LINES_PER_SPLIT = 10;
export const TIME_LIMIT_SECONDS = 120;
/** The last seconds are counted aloud. */
export const LAST_SECONDS = 5;

const TIME_LIMIT_TICKS = TIME_LIMIT_SECONDS * TICKS_PER_SECOND;

export function hasFinishedSprint({ goal, tally }: StackerState): boolean {
  return goal === 'sprint' && tally.lines >= SPRINT_LINES;
}

/** Notes the tick in which a sprint passes each tenth line. No piece can clear enough to pass two. */
export function takeSplit(state: StackerState): StackerStep {
  const { goal, tally, tick, splitTicks = [] } = state;
  const isDue = goal === 'sprint' && tally.lines >= (splitTicks.length + 1) * LINES_PER_SPLIT;
  return quietly(isDue ? { ...state, splitTicks: [...splitTicks, tick] } : state);
}

/** Counts the last seconds of the two-minute game, and ends it. */
export function watchClock(state: StackerState): StackerStep {
  if (state.goal !== 'twoMinutes') return quietly(state);
  const seconds = (TIME_LIMIT_TICKS - state.tick) / TICKS_PER_SECOND;
  if (seconds === 0) {
    const events = [{ name: 'timeUp', seconds: TIME_LIMIT_SECONDS }] as const;
    return { state: { ...state, isOver: true }, events };
  }
  const isCalled = Number.isInteger(seconds) && seconds <= LAST_SECONDS;
  return { state, events: isCalled ? [{ name: 'timeRunningOut', seconds }] : [] };
}

export function outcomeOf(state: StackerState): Outcome<StackerCause> | null {
  if (!state.isOver) return null;
  if (hasFinishedSprint(state)) return { result: 'won', winner: 0, cause: 'finished' };
  const isTimeUp = state.goal === 'twoMinutes' && state.tick === TIME_LIMIT_TICKS;
  return isTimeUp
    ? { result: 'won', winner: 0, cause: 'timeUp' }
    : { result: 'lost', winner: null, cause: 'noRoom' };
}
