/** Joins the parts of one action, such as the boards of a backup. */
import type { Change } from './change';

/** Several changes as one. They are undone latest first. */
export function allChanges(changes: readonly Change[]): Change {
  return {
    isSaved: changes.every(({ isSaved }) => isSaved),
    undo: async () => {
      const answers: boolean[] = [];
      for (const change of changes.toReversed()) answers.push(await change.undo());
      return answers.every(Boolean);
    },
  };
}
