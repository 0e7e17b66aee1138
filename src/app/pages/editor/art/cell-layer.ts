/** The cells of a map on a canvas, for one view of it. Only those that have changed are painted again. */
import type { Surface } from '@app/stage/canvas/sharp-canvas';
import { sizeOfLevel } from '@games/snake/level/model/level';
import { SYMBOLS, type Rows } from '@games/snake/level/model/symbols';
import type { Placement } from '../editing/viewport';
import type { TileCache } from './tile-cache';

/** The first cell in sight along one side, and the one after the last. */
function inSight(offset: number, unit: number, room: number, count: number): [number, number] {
  return [
    Math.max(0, Math.floor(-offset / unit)),
    Math.min(count, Math.ceil((room - offset) / unit)),
  ];
}

export function pixelRatioOf({ context, width }: Surface): number {
  return context.canvas.width / width;
}

export class CellLayer {
  private shown: Rows = [];
  private readonly ratio: number;

  constructor(
    private readonly surface: Surface,
    private readonly placement: Placement,
    private readonly tiles: TileCache,
  ) {
    this.ratio = pixelRatioOf(surface);
  }

  /** The map must keep its size. */
  show(rows: Rows): void {
    const { context: pen, width, height } = this.surface;
    const { x, y, unit } = this.placement;
    const [top, bottom] = inSight(y, unit, height, rows.length);
    const [left, right] = inSight(x, unit, width, sizeOfLevel({ rows }).width);
    pen.resetTransform();
    if (this.shown.length === 0) pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const [was = SYMBOLS.empty, is = SYMBOLS.empty] = [
          this.shown[row]?.[column],
          rows[row]?.[column],
        ];
        if (is !== was) this.paintCell(column, row, was, is);
      }
    }
    this.shown = rows;
  }

  /** A cell covers whole device pixels, so its tile is copied and not resampled. */
  private paintCell(column: number, row: number, was: string, is: string): void {
    const { context: pen } = this.surface;
    const { x, y, unit } = this.placement;
    const edge = (offset: number, index: number): number =>
      Math.round((offset + index * unit) * this.ratio);
    const [left, top] = [edge(x, column), edge(y, row)];
    const [width, height] = [edge(x, column + 1) - left, edge(y, row + 1) - top];
    if (was !== SYMBOLS.empty) pen.clearRect(left, top, width, height);
    if (is !== SYMBOLS.empty)
      pen.drawImage(this.tiles.of(is), 0, 0, width, height, left, top, width, height);
  }
}
