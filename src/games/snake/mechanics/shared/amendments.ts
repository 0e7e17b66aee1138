/** The usual ways in which a mechanic builds on a ruling. */
import type { CellTest, Rules, Rulings } from '../../core/rules';
import type { SnakeState, SnakeView, Warning } from '../../core/state';
import type { Spawnable } from '../../core/things';

/** The cells that suit a thing, or null where any will do. */
type Limit = (state: SnakeState, rules: Rules, thing: Spawnable) => CellTest | null;

/** The ruling `placesFor`, for a mechanic that keeps new things out of some more cells. */
export function limitPlaces(base: Rulings, limit: Limit): Rulings['placesFor'] {
  return (state, rules, thing) => {
    const isAllowed = base.placesFor(state, rules, thing);
    const suits = limit(state, rules, thing);
    // The last limit is that of reach, which rules out nearly every cell when a head is shut in.
    return suits ? (cell) => suits(cell) && isAllowed(cell) : isAllowed;
  };
}

/** Adds to the warnings that other mechanics have given. */
export function withWarnings(view: SnakeView, warnings: readonly Warning[]): SnakeView {
  return { ...view, warnings: [...(view.warnings ?? []), ...warnings] };
}
