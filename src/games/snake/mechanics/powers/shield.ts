/** The shield: it breaks in place of one crash, and then the player has a moment to steer. */
import { itemAt } from '@engine/lists';
import type { Halt, Rules, Rulings } from '../../core/rules';
import { headOf, ownerOf } from '../../core/snake';
import type { Snake, SnakeState } from '../../core/state';
import { stop } from '../shared/stop';
import { withPowers } from './active';

const GRACE_MS = 1500;
const FEWEST_GRACE_TICKS = 5;

function isProtected({ powers }: Snake): boolean {
  return !!powers?.shield || !!powers?.grace;
}

/** A blow that comes during the grace costs nothing, not even a new shield. */
function absorb(state: SnakeState, rules: Rules, snake: Snake, player: number): Halt {
  if (snake.powers?.grace) return { snake, events: [] };
  const grace = Math.max(FEWEST_GRACE_TICKS, Math.ceil(GRACE_MS / rules.tickMs(state)));
  return {
    snake: withPowers(snake, { shield: 0, grace }),
    events: [{ name: 'shieldBroken', player, at: headOf(snake) }],
  };
}

export function shielding(base: Rulings): Pick<Rulings, 'halt' | 'strike'> {
  return {
    halt(state, rules, snake, move, obstacle) {
      const plain = base.halt(state, rules, snake, move, obstacle);
      if (!plain.snake.crash || !isProtected(snake)) return plain;
      const stopped = stop(state, rules, snake, move, obstacle).snake;
      return absorb(state, rules, stopped, move.snake.owner);
    },
    strike(state, rules, index, cause) {
      const before = itemAt(state.snakes, index);
      if (!isProtected(before)) return base.strike(state, rules, index, cause);
      const { snake, events } = absorb(state, rules, before, ownerOf(before, index));
      return { state: { ...state, snakes: state.snakes.with(index, snake) }, events };
    },
  };
}
