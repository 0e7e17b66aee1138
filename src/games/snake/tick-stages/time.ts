/** Keeps the game's own time. */
import { quietly } from '@engine/pipeline';
import type { Action } from '../core/rules';

/** Adds the tick to the time played. It comes last, so other stages see when the tick began. */
export const passTime: Action = (state, { tickMs }) =>
  quietly({ ...state, elapsedMs: state.elapsedMs + tickMs(state) });
