/** Where the ghost of a level's solution stands, so that a player can follow it. */
import { solutionReplay } from '@app/screens/snake/level/check-solution';
import type { Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { Playback } from '@engine/replay/playback';
import type { SnakeView } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import type { Level, Solution } from '@games/snake/level/model/level';

/** Far enough to be seen turning in time, and near enough to pass the same gates. */
export const TICKS_AHEAD = 3;

/** One tick of a solution. */
export interface Footstep {
  readonly view: SnakeView;
  /** The key that leads on from here, if there is one. */
  readonly way?: Direction;
}

export interface Guidance {
  /** The ghost's view of the board. Null where it has nothing to show. */
  readonly view: SnakeView | null;
  /** In a puzzle: the next move, or that the player has left the solution. */
  readonly advice?: Direction | 'strayed';
}

/** By tick. A level is a few hundred steps, which is too little work to send to a worker. */
export function footstepsOf(level: Level, solution: Solution): Footstep[] {
  const playback = new Playback(levelGame, solutionReplay(level, solution));
  const moments = [playback.first];
  playback.playThrough((moment) => moments.push(moment));
  const { ticks, inputIndexes, distinctInputs } = playback.replay.log;
  return moments.map(({ state, tick, used }) => {
    const view = levelGame.view(state);
    if (ticks[used] !== tick) return { view };
    const input = itemAt(distinctInputs, itemAt(inputIndexes, used)) as { direction?: Direction };
    return { view, way: input.direction };
  });
}

export function runningAhead(footsteps: readonly Footstep[], tick: number): Guidance {
  return { view: footsteps[tick + TICKS_AHEAD]?.view ?? footsteps.at(-1)?.view ?? null };
}

/** The ghost waits one move ahead, for as long as the player's board is one of the solution's. */
export function leadingOn(
  footsteps: readonly Footstep[],
  { board, progress }: SnakeView,
): Guidance {
  const moves = progress?.moves ?? 0;
  // A slide is one move of several ticks, and the snake rests at the last of them.
  const during = (move: number): Footstep[] =>
    footsteps.filter(({ view }) => view.progress?.moves === move);
  const present = during(moves);
  if (!present.some(({ view }) => view.board.join() === board.join()))
    return { view: null, advice: 'strayed' };
  return { view: during(moves + 1).at(-1)?.view ?? null, advice: present.at(-1)?.way };
}
