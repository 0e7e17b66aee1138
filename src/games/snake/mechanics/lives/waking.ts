/** The moment after a revival, in which a snake lies still so that its player can find it. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { isSolid } from '../../core/board';
import { placeHead } from '../../core/body';
import { openWays } from '../../core/reach';
import type { Action, CellTest, Rules, Rulings } from '../../core/rules';
import { headingOf, headOf, ownerOf } from '../../core/snake';
import type { Snake, SnakeState } from '../../core/state';
import { LEAST_RUNWAY, runwayOf } from './places';

declare module '../../core/state' {
  interface Snake {
    /** How long it has lain still since it was revived. It is absent once the snake has set off. */
    readonly wakingMs?: number;
  }
}

/** Keys are ignored at first, since they were pressed to escape the crash. */
export const DEAF_MS = 500;
/** After this a snake sets off by itself. */
export const WAKING_MS = 2000;

export function isWaking({ wakingMs }: Pick<Snake, 'wakingMs'>): boolean {
  return wakingMs !== undefined;
}

/** Once it listens, a waking snake takes any key that is no crash. */
export const refusesWhileWaking: Rulings['refuses'] = ({ board }, rules, snake, way) =>
  snake.turns.length === 0 &&
  ((snake.wakingMs ?? 0) < DEAF_MS || !openWays(board, rules, headOf(snake)).includes(way));

function awake(snake: Snake): Snake {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- They are what it leaves out.
  const { wakingMs, resting, ...ready } = snake;
  return ready;
}

/** A key for either of a player's snakes starts both. */
export const setOff: Action = (state) => {
  const isSteered = ({ owner }: Snake): boolean =>
    state.snakes.some((one) => one.owner === owner && one.turns.length > 0);
  const snakes = state.snakes.map((snake) =>
    isWaking(snake) && (!snake.resting || isSteered(snake)) ? awake(snake) : snake,
  );
  return quietly({ ...state, snakes });
};

/** A rival may have crossed its runway since, and then it faces the clearest way. */
function clearHeading({ board }: SnakeState, rules: Rules, snake: Snake): Direction {
  const isOpen: CellTest = (cell) => {
    const value = cellAt(board, cell);
    return value !== undefined && !isSolid(rules, value);
  };
  const room = (heading: Direction): number =>
    runwayOf(rules, { head: headOf(snake), heading }, isOpen).length;
  const heading = headingOf(snake);
  if (room(heading) >= LEAST_RUNWAY) return heading;
  return DIRECTIONS.reduce((best, way) => (room(way) > room(best) ? way : best), heading);
}

export const lieStill: Action = (start, rules) =>
  quietly(
    start.snakes.reduce((state, before, index) => {
      if (before.wakingMs === undefined || before.crash) return state;
      const wakingMs = before.wakingMs + rules.tickMs(state);
      const facing = clearHeading(state, rules, before);
      const waiting = wakingMs < WAKING_MS && ({ resting: true } as const);
      const snake = { ...awake(before), wakingMs, facing, ...waiting };
      const isTurning = facing !== before.facing && !before.covered;
      const board = isTurning ? placeHead(state.board, snake, ownerOf(snake, index)) : state.board;
      return { ...state, board, snakes: state.snakes.with(index, snake) };
    }, start),
  );
