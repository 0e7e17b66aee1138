/** Each symbol painted once at one size, since a large map has thousands of cells and few symbols. */
import { paintSymbol, type Look } from './stamps';

export class TileCache {
  private readonly tiles = new Map<string, HTMLCanvasElement>();

  /** `side` is in device pixels. */
  constructor(
    private readonly side: number,
    private readonly look: Look,
  ) {}

  of(symbol: string): HTMLCanvasElement {
    const tile = this.tiles.get(symbol) ?? this.paint(symbol);
    this.tiles.set(symbol, tile);
    return tile;
  }

  private paint(symbol: string): HTMLCanvasElement {
    const { side } = this;
    const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = tile.getContext('2d');
    pen?.scale(side, side);
    if (pen) paintSymbol(pen, symbol, this.look);
    return tile;
  }
}
