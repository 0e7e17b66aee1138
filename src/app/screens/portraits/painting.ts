/** What the portraits of several games are painted with. */
import type { World } from '@app/game/world';
import type { Brush } from '@app/stage/canvas/brush';
import { svgOf } from '@app/stage/worlds/shapes';
import type { Point, Size } from '@engine/geometry';
import type { Grid } from '@engine/grid';

/** The side of the box in which a world's ground is drawn. */
const GROUND_BOX = 80;

/** A canvas that is not on the page. It stays out of the graphics card, since it will be read. */
export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no room for another canvas.');
  return context;
}

/** SVG shapes in a box, ready to be drawn on a canvas at any size. */
export async function imageOf(
  width: number,
  height: number,
  shapes: string,
): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgOf(width, height, shapes))}`;
  await image.decode();
  return image;
}

/** Calls `paint` with the corner of each square of a side that an area holds. */
export function eachSquare(
  { width, height }: Size,
  side: number,
  paint: (corner: Point) => void,
): void {
  for (let y = 0; y < height; y += side) for (let x = 0; x < width; x += side) paint({ x, y });
}

/** Calls `paint` for each cell that is not 0, with the origin in its middle. */
export function eachCell(brush: Brush, board: Grid, paint: (value: number) => void): void {
  board.forEach((row, y) =>
    row.forEach((value, x) => {
      if (value) brush.at({ x: x + 0.5, y: y + 0.5 }, () => paint(value));
    }),
  );
}

/** A square round the origin. */
export function paintSquare(brush: Brush, side: number, radius: number, colour: string): void {
  const half = side / 2;
  brush.box({ left: -half, top: -half, right: half, bottom: half }, radius, colour);
}

export function paintChequers(brush: Brush, size: Size, side: number): void {
  brush.context.fillStyle = brush.colour('board-ground-alt');
  eachSquare(size, side, ({ x, y }) => {
    if (((x + y) / side) % 2 === 0) brush.context.fillRect(x, y, side, side);
  });
}

/** Gives the painter of a world's own ground, or of chequers of a side where it has none. */
export async function groundPainter(
  { ground }: World,
  size: Size,
  chequer: number,
): Promise<(brush: Brush) => void> {
  if (!ground) return (brush) => paintChequers(brush, size, chequer);
  const { side, shapes } = ground;
  const tile = await imageOf(GROUND_BOX, GROUND_BOX, shapes);
  return ({ context }) =>
    eachSquare(size, side, ({ x, y }) => context.drawImage(tile, x, y, side, side));
}

/** Text round the origin, in cells. Browsers round a font's size, so it is set large and scaled. */
export function paintLabel(brush: Brush, text: string, size: number, colour: string): void {
  const scale = 100;
  brush.at({ x: 0, y: 0 }, () => {
    brush.context.scale(1 / scale, 1 / scale);
    brush.text(text, { x: 0, y: 0 }, { size: size * scale, colour });
  });
}
