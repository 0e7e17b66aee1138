/** The few canvas calls that the painters share. They work on the page and in a worker. */
import type { Point } from '@engine/geometry';
import { OWN_COLOUR, SPRITE_SIZE, type Sprite } from '../wardrobe/sprite';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A place, and an angle in radians clockwise from facing right. */
export interface Pose extends Point {
  readonly angle: number;
}

export const FULL_TURN = 2 * Math.PI;

const paths = new Map<string, Path2D>();

/** Only for fixed path data, since each is kept. */
export function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Paints at a pose, in a sprite's units, which make a square `size` wide. */
export function posed(pen: Pen, { x, y, angle }: Pose, size: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size / SPRITE_SIZE, size / SPRITE_SIZE);
  paint();
  pen.restore();
}

export function fillPath(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function strokePath(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function oval(x: number, y: number, across: number, down = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, FULL_TURN);
  return path;
}

/** Paints a sprite round the origin, in its own units. */
export function paintSprite(pen: Pen, { colour, shapes }: Sprite): void {
  const resolved = (paint: string): string => (paint === OWN_COLOUR ? colour : paint);
  for (const { path, fill, stroke, width = 0 } of shapes) {
    if (fill) fillPath(pen, pathOf(path), resolved(fill));
    if (stroke) strokePath(pen, pathOf(path), resolved(stroke), width);
  }
}
