/** What a cell of Snake's board holds, packed into one integer. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';

/** The kind of a cell. A cell that carries nothing more is exactly this number. */
export const Cell = {
  Empty: 0,
  Head: 1,
  Body: 2,
  /** The last segment of a snake that has more than one. */
  Tail: 3,
  Food: 4,
  Bonus: 5,
  Poison: 6,
  Wall: 7,
  Brick: 8,
} as const;
export type CellKind = (typeof Cell)[keyof typeof Cell];

/** A part of a snake, with its links to its neighbours so that bends can be drawn. */
export interface Segment {
  readonly kind: CellKind;
  readonly owner: number;
  /** The way that the snake was going when it came into the cell. */
  readonly entered: Direction;
  /** The way that it went on, toward the head. For the head, the way that it faces. */
  readonly left: Direction;
}

// From the lowest bit: the kind (4 bits), `entered` (2), `left` (2), and the tag.
const KIND_MASK = 0b1111;
const DIRECTION_MASK = 0b11;
const ENTERED_SHIFT = 4;
const LEFT_SHIFT = 6;
const TAG_SHIFT = 8;

export function kindOf(value: number): CellKind {
  return (value & KIND_MASK) as CellKind;
}

/** A segment's owner, or the number that marks a pair of portal foods (0 for other food). */
export function tagOf(value: number): number {
  return value >> TAG_SHIFT;
}

export function tagged(kind: CellKind, tag: number): number {
  return kind | (tag << TAG_SHIFT);
}

export function packSegment({ kind, owner, entered, left }: Segment): number {
  return (
    tagged(kind, owner) |
    (DIRECTIONS.indexOf(entered) << ENTERED_SHIFT) |
    (DIRECTIONS.indexOf(left) << LEFT_SHIFT)
  );
}

export function unpackSegment(value: number): Segment {
  return {
    kind: kindOf(value),
    owner: tagOf(value),
    entered: itemAt(DIRECTIONS, (value >> ENTERED_SHIFT) & DIRECTION_MASK),
    left: itemAt(DIRECTIONS, (value >> LEFT_SHIFT) & DIRECTION_MASK),
  };
}

export function isSegment(value: number): boolean {
  const kind = kindOf(value);
  return kind === Cell.Head || kind === Cell.Body || kind === Cell.Tail;
}

/** Whether a cell is a wall of a maze or a brick. */
export function isWall(value: number): boolean {
  return value === Cell.Wall || value === Cell.Brick;
}

/** Whether a cell blocks a head. */
export function isSolid(value: number): boolean {
  return isSegment(value) || isWall(value);
}
