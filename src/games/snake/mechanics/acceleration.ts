/** Acceleration: each food shortens the tick. */
import { defineMechanic } from '../core/mechanic';
import { flag } from '../core/setting';

const MS_FASTER_PER_FOOD = 2;
/** Acceleration stops here. A game that starts faster keeps its own tick. */
const FASTEST_MS = 40;

export const acceleration = defineMechanic({
  setting: flag('accelerate'),
  suitsAutopilot: true,
  amend: (base) => ({
    tickMs(state) {
      const tick = base.tickMs(state);
      return Math.min(tick, Math.max(FASTEST_MS, tick - MS_FASTER_PER_FOOD * state.eaten));
    },
  }),
});
