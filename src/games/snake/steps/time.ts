/** The game's own time: how long a tick lasts, and how much has been played. */
import { quietly } from '@engine/pipeline';
import type { SnakeRule, SnakeState } from '../state';

const MS_FASTER_PER_FOOD = 2;
/** Acceleration stops at this tick. */
export const FASTEST_ACCELERATED_MS = 40;

export function tickMs({ settings: { tick, accelerate }, eaten }: SnakeState): number {
  if (!accelerate || tick <= FASTEST_ACCELERATED_MS) return tick;
  return Math.max(FASTEST_ACCELERATED_MS, tick - MS_FASTER_PER_FOOD * eaten);
}

/** Counts the tick. It comes last, so the rules before it see the time at which the tick began. */
export const passTime: SnakeRule = (state) =>
  quietly({ ...state, elapsedMs: state.elapsedMs + tickMs(state) });
