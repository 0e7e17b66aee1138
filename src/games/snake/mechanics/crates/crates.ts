/** Crates: food comes only out of a crate that has been pushed onto a target. */
import { defineMechanic } from '../../core/mechanic';
import { flag } from '../../core/setting';
import { snakeCount } from '../../core/settings';
import { afterLateChanges } from '../shared/late-changes';
import { adviseOnCrates } from './advice';
import { placesForCrate, placesForTarget } from './places';
import { meetCrate } from './pushing';
import { keepCrates } from './stocking';
import { CRATE, TARGET, yardOf } from './things';

declare module '../../core/rules' {
  interface Rulings {
    /** How many crates and ordinary foods are kept on the board, together. */
    readonly crateCount?: number;
  }
}

export const crates = defineMechanic({
  setting: flag('crates'),
  things: [CRATE, TARGET],
  uses: [afterLateChanges(keepCrates)],
  actions: () => ({ after: { stock: keepCrates, restock: keepCrates } }),
  amend: (base, _on, settings) => ({
    foodCount: 0,
    // Rivals would otherwise jostle behind one crate.
    crateCount: base.foodCount && Math.max(base.foodCount, snakeCount(settings)),
    offersFood: (state) => base.offersFood(state) || yardOf(state).crates.length > 0,
    placesFor(state, rules, thing) {
      const isAllowed = base.placesFor(state, rules, thing);
      if (thing !== CRATE && thing !== TARGET) return isAllowed;
      const suits = (thing === CRATE ? placesForCrate : placesForTarget)(state, rules);
      // Few cells suit a crate, so that test comes first.
      return (cell) => suits(cell) && isAllowed(cell);
    },
    meet: (view, rules, move) => meetCrate(view.board, rules, base.meet(view, rules, move)),
    advise: (forecast) => adviseOnCrates(base.advise(forecast)),
    view: (state) => ({ ...base.view(state), yard: yardOf(state) }),
  }),
});
