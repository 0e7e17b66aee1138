/** A puzzle's moves, played by the rules that a player meets. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import type { SnakeEvent, SnakeState } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import { isCarried } from '@games/snake/mechanics/turn-based/moves';

/** One key, with the steps that ice, an arrow or a flip adds to it. */
export interface Move {
  readonly way: Direction;
  readonly before: SnakeState;
  readonly after: SnakeState;
  readonly ticks: number;
  readonly events: readonly SnakeEvent[];
}

export function raises({ events }: Pick<Move, 'events'>, name: SnakeEvent['name']): boolean {
  return events.some((event) => event.name === name);
}

function play(before: SnakeState, way: Direction): Move {
  let step = levelGame.step(before, [{ type: 'turn', player: 0, direction: way }]);
  let ticks = 1;
  const events = [...step.events];
  while (isCarried(step.state)) {
    step = levelGame.step(step.state, []);
    ticks++;
    events.push(...step.events);
  }
  return { way, before, after: step.state, ticks, events };
}

/** Those that the rules do not refuse. Undoing is left out, since it leads nowhere new. */
export function movesFrom(state: SnakeState): Move[] {
  if (state.outcome || state.turnBased?.isStuck) return [];
  return DIRECTIONS.map((way) => play(state, way)).filter((move) => !raises(move, 'moveRefused'));
}
