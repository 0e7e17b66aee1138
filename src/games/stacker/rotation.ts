/** The Super Rotation System (SRS): rotation with wall kicks, and the test for a T-spin. */
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { ROTATIONS, shifted, type Piece } from './pieces';
import { fits, isBlocked } from './well';

export type Side = 'left' | 'right';
export type Turn = Side | 'half';

/** An offset to try, with y pointing up, as in the published SRS tables. */
type WallKick = readonly [right: number, up: number];

// Both tables hold the clockwise kicks, from rotations 0, R, 2 and L.
// prettier-ignore
const JLSTZ_KICKS: readonly (readonly WallKick[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: readonly (readonly WallKick[])[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

// SRS has no half turn. These kicks, for every shape, first move the piece toward the side that it pointed to.
// prettier-ignore
const HALF_TURN_KICKS: readonly (readonly WallKick[])[] = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

const QUARTERS: Readonly<Record<Turn, number>> = { right: 1, half: 2, left: 3 };

// prettier-ignore
const T_CORNERS = [{ x: 0, y: 0 }, { x: 2, y: 0 }, { x: 0, y: 2 }, { x: 2, y: 2 }];
const T_SPIN_CORNERS = 3;

function kicksFor(piece: Piece, turn: Turn, rotation: number): readonly WallKick[] {
  if (turn === 'half') return itemAt(HALF_TURN_KICKS, piece.rotation);
  const table = piece.shape === 'I' ? I_KICKS : JLSTZ_KICKS;
  if (turn === 'right') return itemAt(table, piece.rotation);
  // The anticlockwise kicks from A to B are the clockwise kicks from B to A, negated.
  return itemAt(table, rotation).map(([right, up]) => [-right, -up]);
}

/**
 * The rotated piece, moved by the first wall kick that fits, or undefined if none does.
 * O covers the same cells in every rotation, so it fits at once and never moves.
 */
export function rotateWithKicks(well: Grid, piece: Piece, turn: Turn): Piece | undefined {
  const rotation = (piece.rotation + QUARTERS[turn]) % ROTATIONS;
  return kicksFor(piece, turn, rotation)
    .map(([right, up]) => shifted({ ...piece, rotation }, right, -up))
    .find((kicked) => fits(well, kicked));
}

/** A T that rotates to where three corners of its box are blocked is a T-spin. */
export function meetsThreeCornerRule(well: Grid, { shape, x, y }: Piece): boolean {
  const blocked = T_CORNERS.filter((at) => isBlocked(well, { x: x + at.x, y: y + at.y }));
  return shape === 'T' && blocked.length >= T_SPIN_CORNERS;
}
