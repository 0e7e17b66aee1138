/** How far a run has come, whether it is being played or replayed. */
import type { Game, GameTypes } from './game';

/** How long a step counts for in a game that waits for its player. */
const TURN_MS = 400;

export interface Progress<T extends GameTypes> {
  readonly state: T['state'];
  readonly tick: number;
  readonly playedMs: number;
}

/** What the next step adds to the time played. */
export function stepMs<T extends GameTypes>(game: Game<T>, state: T['state']): number {
  return game.interval(state) ?? TURN_MS;
}
