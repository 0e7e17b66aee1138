/** What comes of reading a level. */
import type { Level } from '../model/level';
import { LevelError, type LevelProblem } from './level-problem';

/** What a map from another game has and a level cannot. */
export interface Omission {
  readonly code: 'randomWarp' | 'loneWarp' | 'extraStart';
  readonly count: number;
}

export interface ReadLevel {
  readonly level: Level;
  readonly omissions: readonly Omission[];
}

export type Reading =
  | (ReadLevel & { readonly problem?: never })
  | { readonly level?: never; readonly problem: LevelProblem };

/** Turns a `LevelError` into a value. */
export function attempt(read: () => ReadLevel): Reading {
  try {
    return read();
  } catch (error) {
    if (error instanceof LevelError) return { problem: error.problem };
    throw error;
  }
}
