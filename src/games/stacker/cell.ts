/** What a cell of Stacker's board holds, packed into one integer: a kind and a shape. */
import { SHAPES, type Shape } from './pieces';

/** The kind of a cell. An empty cell is exactly this number. */
export const Cell = {
  Empty: 0,
  Locked: 1,
  Falling: 2,
  /** Where the falling piece would land. */
  Ghost: 3,
} as const;
export type CellKind = (typeof Cell)[keyof typeof Cell];

const KIND_MASK = 0b11;
const SHAPE_SHIFT = 2;

export function packCell(kind: CellKind, shape: Shape): number {
  return kind | ((SHAPES.indexOf(shape) + 1) << SHAPE_SHIFT);
}

export function kindOf(value: number): CellKind {
  return (value & KIND_MASK) as CellKind;
}

/** The shape that a block came from, or undefined for an empty cell. */
export function shapeOf(value: number): Shape | undefined {
  return SHAPES[(value >> SHAPE_SHIFT) - 1];
}
