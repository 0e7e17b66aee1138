/** The Super Rotation System: where a turned piece ends up, and whether that is a T-spin. */
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { ROTATIONS, shifted, type Piece } from './pieces';
import { fits, isBlocked } from './well';

export type Side = 'left' | 'right';

/** An offset to try, with y pointing up, as the system is always published. */
type Kick = readonly [right: number, up: number];

// Both tables hold the turns to the right, from rotations 0, R, 2 and L.
// prettier-ignore
const COMMON_KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

// prettier-ignore
const T_CORNERS = [{ x: 0, y: 0 }, { x: 2, y: 0 }, { x: 0, y: 2 }, { x: 2, y: 2 }];
const T_SPIN_CORNERS = 3;

/**
 * The piece after a turn, at the first offset that fits, or undefined if none does.
 * O covers the same cells in every rotation, so it fits at once and never moves.
 */
export function turned(well: Grid, piece: Piece, side: Side): Piece | undefined {
  const sign = side === 'right' ? 1 : -1;
  const rotation = (piece.rotation + sign + ROTATIONS) % ROTATIONS;
  const table = piece.shape === 'I' ? I_KICKS : COMMON_KICKS;
  // A turn to the left is the reverse of the turn to the right that would undo it.
  return itemAt(table, side === 'right' ? piece.rotation : rotation)
    .map(([right, up]) => shifted({ ...piece, rotation }, sign * right, -sign * up))
    .find((kicked) => fits(well, kicked));
}

/** Whether a piece is a T with three corners of its box blocked. Turning into that is a T-spin. */
export function isWedgedT(well: Grid, { shape, x, y }: Piece): boolean {
  const blocked = T_CORNERS.filter((at) => isBlocked(well, { x: x + at.x, y: y + at.y }));
  return shape === 'T' && blocked.length >= T_SPIN_CORNERS;
}
