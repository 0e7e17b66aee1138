/** Undo for a top ten, tombstones included. */
import { undone } from './edits';
import { findById } from './entry';
import { applyEdit, latestRemovals, nextStamp, type TopTenState } from './top-ten-state';

/** Undoes the change from `before` to `after`. A score that goes with it does not count as removed. */
export function revertTopTen(
  now: TopTenState,
  before: TopTenState,
  after: TopTenState,
  clock: number,
): TopTenState {
  const changed = nextStamp(now, clock);
  const { entries, removed } = applyEdit(now, undone(before.entries, after.entries), changed);
  const touched = [...after.entries, ...after.removed];
  const reverted = removed.map((tombstone) => {
    const { id } = tombstone;
    const points = findById(before.removed, id)?.points;
    const isBrought = findById(touched, id) && !findById(before.entries, id);
    return isBrought && tombstone.points !== points ? { id, changed, points } : tombstone;
  });
  return { entries, removed: latestRemovals(reverted) };
}
