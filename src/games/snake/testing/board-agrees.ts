/** Checks that the board shows every food and every snake, cell for cell, and no others. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { occupantAt } from '../core/board';
import { segmentKind } from '../core/body';
import { Cell, isGap, isSegment, kindOf, unpackSegment } from '../core/cell';
import { floorKindOf } from '../core/floor';
import { cellOf } from '../core/foods';
import { isOn } from '../core/mechanic';
import type { Rules } from '../core/rules';
import { ownerOf } from '../core/snake';
import type { SnakeState } from '../core/state';
import { CRATE, TARGET, yardOf } from '../mechanics/crates/things';
import { CHEST } from '../mechanics/locks';
import { portals } from '../mechanics/portals';
import { snakeGame } from '../snake-game';
import { check } from './check';

function countCells({ board }: SnakeState, test: (value: number) => boolean): number {
  let count = 0;
  for (const row of board) for (const value of row) if (value !== 0 && test(value)) count++;
  return count;
}

function snakesAgree(state: SnakeState, { terrain, hasGapAt }: Rules): void {
  const { board, snakes, settings } = state;
  const hidden = snakes.flatMap(({ covered = [] }) => covered);
  const segments = snakes.reduce((sum, { body }) => sum + body.length, -hidden.length);
  check(countCells(state, isSegment) === segments, 'the snakes have as many cells as segments');
  snakes.forEach((snake, number) => {
    snake.body.forEach((cell, index, body) => {
      const layer = snake.covered?.find((one) => one.index === index);
      const shown = cellAt(board, cell)!;
      if (layer) {
        check(samePoint(layer.at, cell) && isSegment(shown), 'a covered segment is under another');
        check(index > 0 || kindOf(shown) === Cell.Head, 'only a head covers a head');
      }
      const value = layer?.value ?? shown;
      check(isGap(value) === (index > 0 && !!hasGapAt?.(cell)), 'the gaps are in their cells');
      const { kind, owner, exited } = unpackSegment(value);
      const isRight = owner === ownerOf(snake, number) && kind === segmentKind(index, body.length);
      check(isRight, 'a segment is in its cell');
      if (index === 0 || isOn(settings, portals)) return;
      check(samePoint(terrain.neighbour(cell, exited), body[index - 1]!), 'segments are linked');
    });
  });
}

function foodsAgree(state: SnakeState, rules: Rules): void {
  const { board, foods } = state;
  const kinds = [...rules.edibles.values(), CHEST].map(({ cell }) => cell);
  const shown = countCells(state, (value) => kinds.includes(kindOf(value)));
  check(shown === foods.length, 'the board has as many foods as the list');
  check(
    foods.every((food) => occupantAt(board, food.at) === cellOf(rules, food)),
    'each food is in its cell',
  );
}

function cratesAgree(state: SnakeState): void {
  if (!state.yard) return;
  const { crates, targets } = yardOf(state);
  const isCrate = (value: number) => kindOf(value) === CRATE.cell;
  const isTarget = (value: number) => floorKindOf(value) === TARGET.cell;
  const agree = (cells: readonly Point[], test: (value: number) => boolean) =>
    countCells(state, test) === cells.length && cells.every((at) => test(cellAt(state.board, at)!));
  check(agree(crates, isCrate), 'the board shows the listed crates');
  check(agree(targets, isTarget), 'the board shows the listed targets');
}

export function boardAgrees(state: SnakeState, rules = snakeGame.rulesFor(state.settings)): void {
  snakesAgree(state, rules);
  foodsAgree(state, rules);
  cratesAgree(state);
}
