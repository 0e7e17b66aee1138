/** Where the parts of a shared picture lie, in pixels. */
import type { Box } from '@engine/box';
import type { Size } from '@engine/geometry';

export interface CardLayout extends Size {
  /** A hundredth of the width, in which lengths on the card are given. */
  readonly point: number;
  /** The length of one of the game's own units. */
  readonly unit: number;
  readonly plate: Box;
  readonly board: Box;
}

const MARGIN = 4;
const PLATE = { alone: 13, withRivals: 19 };
const TALLEST_BOARD = 84;
const FOOTER = 10;
/** A unit of at least so many pixels is a cell. Cells take whole pixels, or seams would show. */
const LEAST_CELL_PX = 4;

export function layOutCard(width: number, size: Size, hasRivals: boolean): CardLayout {
  const point = width / 100;
  const px = (points: number): number => Math.round(points * point);
  const fit = Math.min(px(100 - 2 * (MARGIN + 1)) / size.width, px(TALLEST_BOARD) / size.height);
  const unit = fit < LEAST_CELL_PX ? fit : Math.floor(fit);
  const plateBottom = px(MARGIN + (hasRivals ? PLATE.withRivals : PLATE.alone));
  const [left, top] = [Math.round((width - size.width * unit) / 2), plateBottom + px(MARGIN)];
  const board = { left, top, right: left + size.width * unit, bottom: top + size.height * unit };
  const plate = { left: px(MARGIN), top: px(MARGIN), right: px(100 - MARGIN), bottom: plateBottom };
  return { width, height: Math.round(board.bottom) + px(FOOTER), point, unit, plate, board };
}
