/** Builds Stacker's states from pictures of the bottom of the well, and draws them again. */
import { samePoint } from '@engine/geometry';
import { cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { symbolsOf } from '@engine/testing/pictures';
import { Cell, kindOf, packCell, shapeOf } from '../cell';
import { newLockDelay } from '../lock-delay';
import { newActivePiece } from '../locking';
import { ROTATIONS, SHAPES, cellsOf, type Piece, type Shape } from '../pieces';
import { stacker } from '../stacker';
import type { StackerStep, StackerInput, StackerState } from '../types';
import { HIDDEN_ROWS, VISIBLE, emptyRows } from '../well';

export const BLOCK = packCell(Cell.Locked, 'O');
export const HEIGHT = HIDDEN_ROWS + VISIBLE.height;

export function withActive(state: StackerState, piece: Piece): StackerState {
  return { ...state, active: { ...state.active, piece, delay: newLockDelay(piece) } };
}

/** A new game whose first piece has a given shape. */
export function dealt(shape: Shape): StackerState {
  const state = stacker.start({}, 1);
  return { ...state, active: newActivePiece(state.well, shape) };
}

/** `#` is a locked block, and the four letters are the active piece. */
export function fromPicture(picture: string, tally: Partial<StackerState['tally']> = {}) {
  const symbols = symbolsOf(picture);
  const above = emptyRows(HEIGHT - symbols.length);
  const gridOf = (wanted: string) => [
    ...above,
    ...symbols.map((row) => row.map((symbol) => (symbol === wanted ? BLOCK : Cell.Empty))),
  ];
  const shape = SHAPES.find((name) => picture.includes(name))!;
  const cells = cellsWhere(gridOf(shape), Boolean);
  const near = (middle: number) => range(5).map((offset) => middle + offset - 3);
  const piece = range(ROTATIONS)
    .flatMap((rotation) =>
      near(cells[0]!.y).flatMap((y) => near(cells[0]!.x).map((x) => ({ shape, rotation, x, y }))),
    )
    .find((tried) => cellsOf(tried).every((a) => cells.some((b) => samePoint(a, b))))!;
  const state = stacker.start({}, 1);
  return withActive({ ...state, well: gridOf('#'), tally: { ...state.tally, ...tally } }, piece);
}

/** Compares the bottom rows of the view with a picture, in which `+` is the ghost. */
export function expectPicture(state: StackerState, picture: string) {
  const expected = symbolsOf(picture).map((row) => row.join(' '));
  const symbolOf = (value: number) => ['.', '#', shapeOf(value), '+'][kindOf(value)];
  const rows = stacker.view(state).board.slice(-expected.length);
  expect(rows.map((row) => row.map(symbolOf).join(' '))).toEqual(expected);
}

/** Plays one tick for each input or list of inputs, and as many idle ticks as each number says. */
export function play(start: StackerState, ...script: (StackerInput | StackerInput[] | number)[]) {
  return script
    .flatMap((entry) => (typeof entry === 'number' ? range(entry).map(() => []) : [[entry].flat()]))
    .reduce<StackerStep>(
      ({ state, events }, inputs) => {
        const next = stacker.step(state, inputs);
        return { state: next.state, events: [...events, ...next.events] };
      },
      { state: start, events: [] },
    );
}

export const TAP_LEFT: StackerInput[] = ['left', 'releaseLeft'];
export const TAP_RIGHT: StackerInput[] = ['right', 'releaseRight'];
