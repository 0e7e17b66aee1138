/** What a player of Stacker sees. */
import { cellsWhere, type Grid } from '@engine/grid';
import { PREVIEW_LENGTH } from './bag';
import { Cell } from './cell';
import { TICKS_PER_SECOND } from './gravity';
import { levelOf } from './scoring';
import type { StackerState, StackerView } from './types';
import { HIDDEN_ROWS, VISIBLE, fallen, withPiece } from './well';

/** How long a line clear or T-spin stays in the view. */
export const FEAT_TICKS = 2 * TICKS_PER_SECOND;

const BLOCKS_PER_PIECE = 4;

/** Every block that has locked is in the well or in a cleared line, so the state needs no count. */
function piecesLocked({ well, tally }: StackerState): number {
  return (cellsWhere(well, Boolean).length + tally.lines * VISIBLE.width) / BLOCKS_PER_PIECE;
}

function withActivePiece({ well, active: { piece } }: StackerState): Grid {
  return withPiece(withPiece(well, fallen(well, piece), Cell.Ghost), piece, Cell.Falling);
}

export function viewOf(state: StackerState): StackerView {
  const { well, active, bag, held, tally, feat, tick, isOver } = state;
  return {
    board: (isOver ? well : withActivePiece(state)).slice(HIDDEN_ROWS),
    preview: bag.upcoming.slice(0, PREVIEW_LENGTH),
    held,
    canHold: active.canHold,
    level: levelOf(tally),
    lines: tally.lines,
    pieces: piecesLocked(state),
    splitTicks: state.splitTicks ?? [],
    feat: feat && tick - feat.tick < FEAT_TICKS ? feat : null,
  };
}
