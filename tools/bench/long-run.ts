/** A run of Snake as long as is asked for, in which the snake sweeps the largest board and grows. */
import type { Direction, Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { Replay } from '@engine/replay/replay';
import { recordRun } from '@engine/testing/record-run';
import { headOf } from '@games/snake/core/snake';
import { CLASSIC } from '@games/snake/presets';
import { snakeGame } from '@games/snake/snake-game';

const SIDE = 64;
const MIX = { width: SIDE, height: SIDE, food: 10, growth: 8 };

/** A closed path through every cell: to and fro along the rows, and back up the first column. */
function sweep({ x, y }: Point): Direction {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === SIDE - 1 ? 'down' : 'right';
  return x === 1 && y < SIDE - 1 ? 'down' : 'left';
}

export function longRun(ticks: number): Replay {
  const query = Object.fromEntries(Object.entries(MIX).map(([name, n]) => [name, String(n)]));
  const start = { settings: { ...CLASSIC, ...MIX }, seed: 1, address: { mode: 'custom', query } };
  const { replay } = recordRun(snakeGame, start, ({ snakes }, turn) => {
    if (turn === ticks) return undefined;
    const snake = itemAt(snakes, 0);
    const direction = sweep(headOf(snake));
    return direction === snake.direction ? [] : [{ type: 'turn', player: 0, direction } as const];
  });
  if (replay.ticks < ticks) throw new Error(`The run ended after only ${replay.ticks} ticks`);
  return replay;
}
