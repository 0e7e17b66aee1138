/** Tells which states of a puzzle have the same future. */
import type { SnakeState } from '@games/snake/core/state';
import { countsOf } from '@games/snake/level/rules/progress';

/**
 * The key is the whole state but for what is struck out here, so a new mechanic's clock is in it
 * from the start. Of the time played, the rules ask only whether it has begun, unless they read it.
 */
export function stateKey(state: SnakeState, readsClock: boolean): string {
  return JSON.stringify({
    ...state,
    settings: undefined,
    turnBased: undefined,
    counts: { ...countsOf(state), moves: undefined, turns: undefined },
    elapsedMs: readsClock ? state.elapsedMs : state.elapsedMs > 0,
  });
}
