/**
 * The mechanics whose things a level's map places. They meet a head as in any game, but put out
 * nothing at random, and never mend the board: a wall melts no ice, and a stuck crate stays.
 */
import { cellAt } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { kindOf } from '../../core/cell';
import { foodAt } from '../../core/foods';
import type { Actions, Mechanic } from '../../core/mechanic';
import { obstacleOf, planMove } from '../../core/moves';
import type { Action, Rulings } from '../../core/rules';
import type { Food } from '../../core/state';
import { arrows } from '../../mechanics/arrows';
import { adviseOnCrates } from '../../mechanics/crates/advice';
import { crates } from '../../mechanics/crates/crates';
import { meetCrate } from '../../mechanics/crates/pushing';
import { CRATE, yardOf } from '../../mechanics/crates/things';
import { gates, moveGates } from '../../mechanics/gates/gates';
import { freed, ice } from '../../mechanics/ice/ice';
import { isIce } from '../../mechanics/ice/ice-floor';
import { locks, useKeys } from '../../mechanics/locks';
import { burnFuses, fadeBlasts, mines } from '../../mechanics/mines';
import { mirror } from '../../mechanics/mirror/mirror';
import { paceAll, patrols } from '../../mechanics/patrols';
import { applyPoison, poison } from '../../mechanics/poison';
import { isVacant } from '../../mechanics/shared/moving-food';
import { throughTunnels, tunnels } from '../../mechanics/tunnels/tunnels';
import { tunnelsOf } from '../model/contents';
import { levelIn } from '../model/level-settings';
import { layFoods } from './stock';

/** A slide ends in front of whatever is in its way. */
const gripBeforeObstacles: Action = (state, rules) => {
  if (!state.snakes.some(({ forced }) => forced)) return quietly(state);
  const view = rules.view(state);
  const snakes = state.snakes.map((snake, index) => {
    const sight = view.snakes[index];
    if (!sight?.forced || !isIce(cellAt(state.board, sight.head))) return snake;
    const move = planMove(view, rules, sight, sight.forced);
    return obstacleOf(view, rules, move, [move]) ? freed(snake) : snake;
  });
  return quietly({ ...state, snakes });
};

const releaseFoods: Action = (state, rules, earlier) => {
  const foods = earlier.flatMap((event): Food[] =>
    event.name === 'crateDelivered' && isVacant(state.board, event.at)
      ? [{ kind: 'food', at: event.at, isPlaced: true }]
      : [],
  );
  const { targets, crates: known } = yardOf(state);
  // A blast may have taken a crate.
  const left = known.filter((crate) => kindOf(cellAt(state.board, crate) ?? 0) === CRATE.cell);
  return layFoods(foods)({ ...state, yard: { targets, crates: left } }, rules, []);
};

/** Food stops a crate here, since nothing would replace what it squashed. */
function pushingCrates(base: Rulings): Partial<Rulings> {
  return {
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      const isCrate = kindOf(cellAt(view.board, move.ahead) ?? 0) === CRATE.cell;
      return isCrate && foodAt(view, rules.terrain.neighbour(move.ahead, move.direction))
        ? { ...move, isBlocked: true }
        : meetCrate(view.board, rules, move);
    },
    advise: (forecast) => adviseOnCrates(base.advise(forecast)),
    view: (state) => ({ ...base.view(state), yard: yardOf(state) }),
  };
}

function placed(
  mechanic: Mechanic,
  actions: Actions,
  change: Partial<Mechanic> = {},
): readonly [Mechanic, Mechanic] {
  return [mechanic, { ...mechanic, uses: [], actions: () => actions, ...change }];
}

/** The form that each takes in a level, by its form in a custom game. */
export const PLACED_FORMS: ReadonlyMap<Mechanic, Mechanic> = new Map([
  placed(poison, { after: { eat: applyPoison } }),
  placed(arrows, {}),
  placed(crates, { after: { eat: releaseFoods } }, { amend: pushingCrates }),
  placed(locks, { before: { eat: useKeys } }),
  placed(
    tunnels,
    {},
    { amend: (base, _count, settings) => throughTunnels(base, tunnelsOf(levelIn(settings).rows)) },
  ),
  placed(ice, { before: { passTime: gripBeforeObstacles } }),
  placed(gates, { before: { restock: moveGates } }),
  placed(mines, { before: { move: fadeBlasts }, after: { move: burnFuses } }),
  placed(patrols, { after: { move: paceAll } }),
  placed(mirror, { ...mirror.actions?.(true), instead: {} }, { uses: mirror.uses }),
]);
