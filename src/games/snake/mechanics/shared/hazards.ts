/** What mechanics share whose things are deadly. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { kindOf } from '../../core/cell';
import { perform, type Action, type CellTest, type Rules, type Rulings } from '../../core/rules';
import { headOf } from '../../core/snake';
import { spawn } from '../../core/spawning';
import type { Snake, SnakeCause, SnakeState, SnakeStep } from '../../core/state';
import type { Spawnable, Thing } from '../../core/things';

export function hasHeadIn(snake: Snake, cells: readonly Point[]): boolean {
  return !snake.crash && cells.some((cell) => samePoint(cell, headOf(snake)));
}

/** Strikes every living head in some cells. */
export function strikeHeadsIn(cells: readonly Point[], cause: SnakeCause): Action {
  return (state, rules) => {
    const strikes = state.snakes.flatMap((snake, index): Action[] =>
      hasHeadIn(snake, cells) ? [(now) => rules.strike(now, rules, index, cause)] : [],
    );
    return perform(strikes, state, rules);
  };
}

/** A crash into this thing has a cause of its own, where it would have been `wall`. */
export function namingCrash(
  halt: Rulings['halt'],
  thing: Thing,
  cause: SnakeCause,
): Rulings['halt'] {
  return (state, rules, snake, move, obstacle) => {
    const halted = halt(state, rules, snake, move, obstacle);
    const isCause = kindOf(cellAt(state.board, move.ahead) ?? 0) === thing.cell;
    return isCause && halted.snake.crash === 'wall'
      ? { ...halted, snake: { ...halted.snake, crash: cause } }
      : halted;
  };
}

/** Places a thing where the rules allow it and the first of `choices` that has room does too. */
export function spawnBy(
  state: SnakeState,
  rules: Rules,
  thing: Spawnable,
  choices: readonly CellTest[],
): (SnakeStep & { readonly at: Point }) | null {
  const isAllowed = rules.placesFor(state, rules, thing);
  for (const isChosen of choices) {
    const placesFor = (): CellTest => (cell) => isChosen(cell) && isAllowed(cell);
    const placed = spawn(state, { ...rules, placesFor }, thing);
    const [event] = placed.events;
    if (event && 'at' in event) return { ...placed, at: event.at };
  }
  return null;
}
