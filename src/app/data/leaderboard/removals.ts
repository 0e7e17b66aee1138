/** The scores that a player removed from a top ten, as a backup carries them. */
import { findById, type RunPoints } from './entry';
import { latestRemovals, nextStamp, type TopTenState } from './top-ten-state';

/** The runs whose scores were removed and are not listed again, with the points that each had. */
export function removalsOf({ entries, removed }: TopTenState): RunPoints[] {
  return removed.flatMap(({ id, points }) =>
    points === undefined || findById(entries, id) ? [] : { id, points },
  );
}

/** Adds removals that were made elsewhere. A score that is listed here stays. */
export function withRemovals(
  state: TopTenState,
  removals: readonly RunPoints[],
  clock: number,
): TopTenState {
  const changed = nextStamp(state, clock);
  const known = [...state.entries, ...removalsOf(state)];
  const added = removals
    .filter(({ id }) => !findById(known, id))
    .map(({ id, points }) => ({ id, changed, points }));
  return { ...state, removed: latestRemovals([...added, ...state.removed]) };
}
