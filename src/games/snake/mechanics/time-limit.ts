/** A time limit: the game ends after so many seconds of play. Among rivals the score then decides. */
import { quietly } from '@engine/pipeline';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { count } from '../core/setting';
import { judgeByScore } from '../tick-stages/judge';

declare module '../core/state' {
  interface SnakeEvents {
    /** Comes once for each of the last few seconds. */
    timeRunningOut: { seconds: number };
    timeUp: { seconds: number };
  }
  interface Endings {
    timeUp: true;
  }
}

const MS_PER_SECOND = 1000;
export const LAST_SECONDS = 5;

/** Rounded up, as a clock shows it. */
export function secondsLeft(limit: number, elapsedMs: number): number {
  return Math.max(0, Math.ceil(limit - elapsedMs / MS_PER_SECOND));
}

function watchClock(limit: number): Action {
  return (state, { tickMs }) => {
    if (state.outcome) return quietly(state);
    const seconds = secondsLeft(limit, state.elapsedMs + tickMs(state));
    if (seconds === 0) {
      const outcome = judgeByScore(state, 'timeUp');
      return { state: { ...state, outcome }, events: [{ name: 'timeUp', seconds: limit }] };
    }
    const isCalled = seconds <= LAST_SECONDS && seconds < secondsLeft(limit, state.elapsedMs);
    return { state, events: isCalled ? [{ name: 'timeRunningOut', seconds }] : [] };
  };
}

export const timeLimit = defineMechanic({
  setting: count('seconds', [10, 3600], 0),
  usual: 60,
  actions: (limit) => ({ after: { judge: watchClock(limit) } }),
});
