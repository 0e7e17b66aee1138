/**
 * A cell of Snake's board, packed into one integer as bit fields. It has two layers: the floor, and
 * the occupant that stands on it. Stored games depend on these positions, so none may move.
 *
 * | Bits       | Field                                              |
 * | ---------- | -------------------------------------------------- |
 * | 0–3, 16–19 | The occupant's kind                                |
 * | 4–5, 6–7   | A segment's `entered` and `exited`                 |
 * | 8–15       | The tag: a segment's owner, or a food's pair       |
 * | 20–21      | The way that the floor points, where that matters  |
 * | 22–27      | The floor's kind                                   |
 * | 29         | That a segment is a gap                            |
 */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';

/** The occupants that every game has. Mechanics number theirs with `occupantKind`. */
export const Cell = {
  Empty: 0,
  Head: 1,
  Body: 2,
  /** The last segment of a snake that has more than one. */
  Tail: 3,
  Food: 4,
} as const;

/** A part of a snake, with its links to its neighbours so that bends can be drawn. */
export interface Segment {
  readonly kind: number;
  readonly owner: number;
  /** The way that the snake was going when it came into the cell. */
  readonly entered: Direction;
  /** The way that it went on, toward the head. For the head, the way that it faces. */
  readonly exited: Direction;
}

const KIND_MASK = 0xf_000f;
const TAG_MASK = 0xff;
const DIRECTION_MASK = 0b11;
const ENTERED_SHIFT = 4;
const EXITED_SHIFT = 6;
const TAG_SHIFT = 8;
const HIGH_KIND_SHIFT = 16;

/** The lowest bit that the rules never set. A listener may use it for a mark of its own. */
export const SPARE_BIT = 1 << 28;

/** The cell value of the nth kind of occupant, up to 255. Below 16 it is n itself. */
export function occupantKind(n: number): number {
  return (n | ((n >> 4) << HIGH_KIND_SHIFT)) & KIND_MASK;
}

/** The kind of a cell's occupant. */
export function kindOf(value: number): number {
  return value & KIND_MASK;
}

/** A segment's owner, or the number of a pair of foods (0 for a food by itself). */
export function tagOf(value: number): number {
  return (value >> TAG_SHIFT) & TAG_MASK;
}

export function tagged(kind: number, tag: number): number {
  return kind | (tag << TAG_SHIFT);
}

export function packDirection(direction: Direction, shift: number): number {
  return DIRECTIONS.indexOf(direction) << shift;
}

export function unpackDirection(value: number, shift: number): Direction {
  return itemAt(DIRECTIONS, (value >> shift) & DIRECTION_MASK);
}

export function packSegment({ kind, owner, entered, exited }: Segment): number {
  return (
    tagged(kind, owner) |
    packDirection(entered, ENTERED_SHIFT) |
    packDirection(exited, EXITED_SHIFT)
  );
}

export function unpackSegment(value: number): Segment {
  return {
    kind: kindOf(value),
    owner: tagOf(value),
    entered: unpackDirection(value, ENTERED_SHIFT),
    exited: unpackDirection(value, EXITED_SHIFT),
  };
}

export function segmentAt(board: Grid, cell: Point): Segment {
  return unpackSegment(cellAt(board, cell) ?? Cell.Empty);
}

export function isSegment(value: number): boolean {
  const kind = kindOf(value);
  return kind === Cell.Head || kind === Cell.Body || kind === Cell.Tail;
}

/** Marks a segment that is a gap in its snake. */
export const GAP_BIT = 1 << 29;

export function isGap(value: number): boolean {
  return isSegment(value) && (value & GAP_BIT) !== 0;
}
