/** Powers: now and then a pick-up gives a shield, half speed, a way through bodies, or a shorter tail. */
import { cellAt } from '@engine/grid';
import { isSegment, tagged } from '../../core/cell';
import { defineMechanic } from '../../core/mechanic';
import { flag } from '../../core/setting';
import { overlap } from '../shared/overlap';
import { countDown, takePickUps } from './active';
import { keepPickUps } from './pick-ups';
import { shielding } from './shield';
import { PICK_UP, POWERS } from './things';

const SLOWDOWN = 2;

export const powers = defineMechanic({
  setting: flag('powers'),
  things: [PICK_UP],
  uses: [overlap],
  actions: () => ({
    before: { eat: takePickUps },
    after: { move: countDown, restock: keepPickUps },
  }),
  amend: (base) => ({
    ...shielding(base),
    dress: (cell, food) =>
      tagged(base.dress(cell, food), food.power ? POWERS.indexOf(food.power) + 1 : 0),
    // All snakes share one clock, so one snake's half speed is everybody's.
    tickMs: (state) =>
      base.tickMs(state) * (state.snakes.some((snake) => snake.powers?.slow) ? SLOWDOWN : 1),
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      const passes = move.snake.powers?.ghost && isSegment(cellAt(view.board, move.ahead) ?? 0);
      return passes ? { ...move, getsThrough: true } : move;
    },
  }),
});
