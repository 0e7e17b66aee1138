import { APPLE } from '@app/screens/snake-art/wardrobe/apple';
import { ALL_SYMBOLS, STARTS, SYMBOLS, type Rows } from '@games/snake/level/model/symbols';
import { CellLayer } from './cell-layer';
import { TileCache } from './tile-cache';

const LOOK = {
  theme: { palette: () => '#406080', keepsColours: false },
  food: APPLE,
  font: 'serif',
};
const TILES = new TileCache(31, LOOK);

/** The picture after some maps in turn, at a size and a place that fall between pixels. */
function pictureAfter(...maps: Rows[]) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 100, height: 60 });
  const context = canvas.getContext('2d')!;
  const surface = { context, width: 50, height: 30, style: canvas.style };
  const layer = new CellLayer(surface, { x: -3.3, y: 1.2, unit: 15.3 }, TILES);
  for (const rows of maps) layer.show(rows);
  return canvas.toDataURL();
}

describe('the layer of cells', () => {
  it('looks the same after changes as if it were painted anew', () => {
    const last = ['.#~*', 'O.A#'];
    expect(pictureAfter(['####', '~~~~'], ['#.*#', '%m..'], last)).toBe(pictureAfter(last));
  });

  it('gives each thing a look of its own', () => {
    const things = [...ALL_SYMBOLS].filter((symbol) => !STARTS.includes(symbol));
    const pictures = new Set(things.map((symbol) => pictureAfter([SYMBOLS.empty + symbol])));
    expect(pictures.size).toBe(things.length);
  });
});
