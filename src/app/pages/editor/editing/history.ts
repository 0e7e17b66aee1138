/** A level with the steps that can be undone and redone. */
import { writeLevel } from '@games/snake/level/formats/level-text';
import { LEVEL_DEFAULTS, type Level } from '@games/snake/level/model/level';

export const MAX_UNDOS = 500;

export type Edit = (level: Level) => Level;

export interface History {
  readonly past: readonly Level[];
  readonly present: Level;
  readonly future: readonly Level[];
  /** The group of the edit that made the present, if it had one. */
  readonly group?: string;
}

export function historyOf(level: Level): History {
  return { past: [], present: level, future: [] };
}

/** Everything that could change how a run goes. */
function playOf(level: Level): string {
  const { name, hint, world, starGoals, solution } = LEVEL_DEFAULTS;
  return writeLevel({ ...level, name, hint, world, starGoals, solution });
}

function withoutStaleSolution(before: Level, after: Level): Level {
  const isStale = after.solution === before.solution && playOf(after) !== playOf(before);
  return isStale ? { ...after, solution: null } : after;
}

/** Makes a level the present, as it is. */
export function withStep({ past, present }: History, level: Level): History {
  return { past: [...past, present].slice(-MAX_UNDOS), present: level, future: [] };
}

/**
 * An edit that changes nothing is no step. Edits of one group in a row are one step, and each starts
 * from the level before the first: a map that is made smaller and then larger loses nothing.
 */
export function withEdit(history: History, edit: Edit, group?: string): History {
  const start = group !== undefined && group === history.group ? undone(history) : history;
  const level = withoutStaleSolution(start.present, edit(start.present));
  if (writeLevel(level) !== writeLevel(start.present)) return { ...withStep(start, level), group };
  return start === history ? history : { ...start, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const before = past.at(-1);
  return before
    ? { past: past.slice(0, -1), present: before, future: [present, ...future] }
    : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
