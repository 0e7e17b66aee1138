/** Changes to a stored value that can be taken back without losing what happened since. */
import type { Change } from './change';
import type { Revert } from './revert';
import type { StoredJson } from './stored-json';

/** Makes a change, and returns whether it was saved and the way to take it back. */
export function undoable<Value>(
  stored: Pick<StoredJson<Value>, 'update'>,
  change: (value: Value) => Value,
  revert: Revert<Value>,
): Change {
  let undo = (now: Value): Value => now;
  const isSaved = stored.update((before) => {
    const after = change(before);
    undo = (now) => revert(now, before, after);
    return after;
  });
  return { isSaved, undo: () => stored.update((now) => undo(now)) };
}
