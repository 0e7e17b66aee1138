/** Builds Escape's states from pictures, and draws them again. */
import { cellsWhere, withCell } from '@engine/grid';
import { stream } from '@engine/random';
import { symbolsOf } from '@engine/testing/pictures';
import { Cell, kindOf } from '../cell';
import { escape } from '../escape';
import type { EscapeInput, EscapeState } from '../types';

/** By kind of cell: empty, the hero, a robot, garbage, the fallen hero, and empty but near. */
const SYMBOLS = '.@R*X.';

export function fromPicture(picture: string, change: Partial<EscapeState> = {}): EscapeState {
  const board = symbolsOf(picture).map((row) => row.map((symbol) => SYMBOLS.indexOf(symbol)));
  const hero = cellsWhere(board, (value) => value === Cell.Hero)[0]!;
  const start = escape.start({}, 1);
  return { ...start, board: withCell(board, hero, Cell.Empty), hero, random: stream(1), ...change };
}

export function expectPicture(state: EscapeState, picture: string) {
  const rows = escape
    .view(state)
    .board.map((row) => row.map((value) => SYMBOLS[kindOf(value)]).join(' '));
  expect(rows).toEqual(symbolsOf(picture).map((row) => row.join(' ')));
}

export function play(state: EscapeState, ...inputs: EscapeInput[]) {
  return escape.step(state, inputs);
}
