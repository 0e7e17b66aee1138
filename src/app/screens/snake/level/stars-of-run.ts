import type { Frame } from '@engine/runtime/protocol';
import type { SnakeView } from '@games/snake/core/state';
import type { Level } from '@games/snake/level/model/level';
import { starsEarned } from '@games/snake/level/stars';

/** By star, whether the run has earned it. */
export function starsOfRun(level: Level, { status, view }: Frame): boolean[] {
  const { progress } = view as SnakeView;
  return progress ? starsEarned(level, status.outcome, progress) : [];
}
