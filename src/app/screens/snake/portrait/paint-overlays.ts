/** Paints what the overlays draw on the page: ponds, warnings, blasts and the dark. */
import type { Brush } from '@app/stage/canvas/brush';
import type { SnakeView } from '@games/snake/core/state';
import { isIce } from '@games/snake/mechanics/ice/ice-floor';
import { cellsHolding } from '@games/snake/mechanics/shared/cell-search';
import { fillPath, paintSprite, posed, strokePath, type Pen } from '../../snake-art/painters/pen';
import type { LayerLook } from '../drawing/layer/messages';
import { middleOf } from '../drawing/layer/spine';
import { outlineOf } from '../overlays/outline';

const URGENT_MOVES = 3;
const BLAST_CELLS = 3.5;
/** A light fades out over this far beyond its radius. */
const FRINGE = 0.9;

export function paintPonds({ context }: Brush, { board }: SnakeView): void {
  const shore = new Path2D(outlineOf(cellsHolding(board, isIce), 0.375));
  fillPath(context, shore, '#4cc2ff6b');
  strokePath(context, shore, '#1f7fc4', 0.15);
  strokePath(context, shore, '#eefaff', 0.08);
}

export function paintWarnings({ context }: Brush, { warnings = [] }: SnakeView): void {
  for (const isUrgent of [false, true]) {
    const cells = warnings.filter(({ firstMove }) => firstMove <= URGENT_MOVES === isUrgent);
    const outline = new Path2D(
      outlineOf(
        cells.map(({ at }) => at),
        0.125,
      ),
    );
    const [colour, width] = isUrgent ? ['#ff4d2e', 0.13] : ['#ffd21f', 0.08];
    fillPath(context, outline, `${colour}33`);
    strokePath(context, outline, '#2a1200', width + 0.07);
    strokePath(context, outline, colour, width);
  }
}

export function paintBlasts(
  brush: Brush,
  { blasts = [] }: SnakeView,
  { sprites }: LayerLook,
): void {
  const [{ context }, fireball] = [brush, sprites['blast']];
  if (!fireball) return;
  brush.faded(0.6, () => {
    for (const { at } of blasts)
      posed(context, { ...middleOf(at), angle: 0 }, BLAST_CELLS, () =>
        paintSprite(context, fireball),
      );
  });
}

/** Makes a sheet black, but for a hole at each light. `unit` is a cell's side in pixels. */
export function paintDarkness(sheet: Pen, { lights = [] }: SnakeView, unit: number): void {
  const { width, height } = sheet.canvas;
  sheet.save();
  sheet.fillStyle = 'black';
  sheet.fillRect(0, 0, width, height);
  sheet.globalCompositeOperation = 'destination-out';
  sheet.scale(unit, unit);
  for (const { at, radius } of lights) {
    const [{ x, y }, reach] = [middleOf(at), radius + FRINGE];
    const glow = sheet.createRadialGradient(x, y, 0.62 * reach, x, y, reach);
    glow.addColorStop(0, 'black');
    glow.addColorStop(1, 'transparent');
    sheet.fillStyle = glow;
    sheet.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }
  sheet.restore();
}
