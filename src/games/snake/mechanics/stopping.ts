/** Stopping: an obstacle only stops a snake, which is out once no direction is open. */
import { DIRECTIONS } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { defineMechanic } from '../core/mechanic';
import { obstacleAhead, planMove } from '../core/moves';
import type { Action, Rules, Rulings } from '../core/rules';
import { choice } from '../core/setting';
import { headOf, ownerOf } from '../core/snake';
import type { Snake, SnakeEvent, SnakeSight, SnakeView } from '../core/state';
import { CRASH } from './shared/crash-setting';
import { stop } from './shared/stop';
import { judgeWaiting, timeStandstills } from './standstill';

declare module '../core/state' {
  interface SnakeEvents {
    trapped: ByPlayer;
  }
  interface Endings {
    trapped: true;
  }
}

function hasWayOut(view: SnakeView, rules: Rules, snake: SnakeSight): boolean {
  const back = rules.wayBack(view.board, snake.head, snake.length);
  // Two heads that want the same free cell block each other for ever, so it is no way out.
  const barred = snake.stopped ? snake.direction : null;
  return DIRECTIONS.filter((way) => way !== back && way !== barred).some(
    (way) => !obstacleAhead(view, rules, planMove(view, rules, snake, way), []),
  );
}

const findTrapped: Action = (state, rules) => {
  const view = rules.view(state);
  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((snake, index): Snake => {
    if (snake.crash || hasWayOut(view, rules, itemAt(view.snakes, index))) return snake;
    events.push({ name: 'trapped', player: ownerOf(snake, index), at: headOf(snake) });
    return { ...snake, turns: [], crash: 'trapped' };
  });
  return { state: { ...state, snakes }, events };
};

function stoppingRulings(base: Rulings): Partial<Rulings> {
  return {
    halt: stop,
    // Any snake may be stopped in this very tick, so no tail is sure to leave its cell.
    tailsAreSolid: true,
    // Nothing is fatal to run into, so a harmful thing may appear right beside a head.
    placesFor: (state, rules, thing) =>
      thing.isHarmful ? () => true : base.placesFor(state, rules, thing),
  };
}

/** In version 1 a snake could stand still for ever, and win by it. */
export const stoppingInVersion1 = defineMechanic({
  setting: choice('crash', ['die', 'stop']),
  usual: 'stop',
  sharesSetting: true,
  suitsAutopilot: true,
  actions: () => ({ before: { judge: findTrapped } }),
  amend: stoppingRulings,
});

export const stopping = defineMechanic({
  ...stoppingInVersion1,
  setting: CRASH,
  actions: () => ({
    before: { judge: findTrapped },
    after: { move: timeStandstills, judge: judgeWaiting },
  }),
  amend: (base) => ({
    ...stoppingRulings(base),
    advise: (forecast) => ({ ...base.advise(forecast), isOnPoints: true }),
  }),
});
