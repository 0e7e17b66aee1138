/** Stacker in a shared picture: the well, between the held piece and the next ones. */
import { light, shade, type Brush } from '@app/stage/canvas/brush';
import { sizeToFit } from '@app/stage/canvas/size-to-fit';
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { Cell, kindOf, shapeOf } from '@games/stacker/cell';
import { cellsOf, type Shape } from '@games/stacker/pieces';
import type { StackerTypes, StackerView } from '@games/stacker/types';
import { eachCell, paintLabel, paintSquare } from '../portraits/painting';
import type { PortraitPainter } from '../portraits/portrait';

const WELL = { width: 10, height: 20 };
const GUTTER = 4;
const LABEL_ROOM = 3.4;
const SMALL_BLOCK = 0.72;
/** The style sheet has the same. */
const COLOURS: Readonly<Record<Shape, string>> = {
  I: '#22d9f0',
  O: '#ffdc2e',
  T: '#bb5cf5',
  S: '#4cd648',
  Z: '#f5404b',
  J: '#3f72ff',
  L: '#ff921f',
};

function paintBlock(brush: Brush, shape: Shape): void {
  paintSquare(brush, 0.94, 0.2, COLOURS[shape]);
  brush.gloss({ left: -0.47, top: -0.47, right: 0.47, bottom: 0.47 }, 0.2);
}

function paintCell(brush: Brush, value: number): void {
  const shape = shapeOf(value);
  if (!shape) return;
  if (kindOf(value) === Cell.Ghost) {
    paintSquare(brush, 0.88, 0.2, COLOURS[shape]);
    brush.faded(0.84, () => paintSquare(brush, 0.74, 0.13, brush.colour('board-ground')));
    return;
  }
  paintBlock(brush, shape);
  if (kindOf(value) === Cell.Falling) brush.disc({ x: 0, y: 0 }, 0.13, light(0.9));
}

function paintPiece(brush: Brush, shape: Shape, centre: Point): void {
  const cells = cellsOf({ shape, rotation: 0, x: 0, y: 0 });
  const middle = (axis: keyof Point): number => {
    const places = cells.map((cell) => cell[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  brush.at(centre, () => {
    brush.context.scale(SMALL_BLOCK, SMALL_BLOCK);
    for (const { x, y } of cells)
      brush.at({ x: x - middle('x'), y: y - middle('y') }, () => paintBlock(brush, shape));
  });
}

function paintSides(brush: Brush, { held, preview, level, lines }: StackerView): void {
  const [left, right] = [GUTTER / 2, WELL.width + GUTTER * 1.5];
  const write = (text: string, at: Point, size = 0.6): void =>
    brush.at(at, () =>
      paintLabel(brush, text, sizeToFit(brush, text, size, LABEL_ROOM), brush.colour('board-ink')),
    );
  write($localize`:held piece|:Hold`, { x: left, y: 1 });
  if (held) paintPiece(brush, held, { x: left, y: 2.8 });
  write($localize`:rank of speed|:Level`, { x: left, y: 14.6 });
  write(String(level), { x: left, y: 15.7 }, 1.2);
  write($localize`Lines`, { x: left, y: 17.5 });
  write(String(lines), { x: left, y: 18.6 }, 1.2);
  write($localize`:next pieces|:Next`, { x: right, y: 1 });
  preview.forEach((shape, place) => paintPiece(brush, shape, { x: right, y: 2.8 + 2.3 * place }));
}

function paintLanes(brush: Brush): void {
  const strip = (left: number, width: number, colour: string): void =>
    brush.box({ left, top: 0, right: left + width, bottom: WELL.height }, 0, colour);
  for (const pair of range(WELL.width / 2))
    strip(GUTTER + 2 * pair + 1, 1, brush.colour('board-ground-alt'));
  for (const left of [0, GUTTER + WELL.width]) strip(left, GUTTER, shade(0.3));
  for (const left of [GUTTER - 0.15, GUTTER + WELL.width])
    strip(left, 0.15, brush.colour('board-rim'));
}

export const stackerPortrait: PortraitPainter<StackerTypes> = () => ({
  size: { width: WELL.width + 2 * GUTTER, height: WELL.height },
  paintGround: paintLanes,
  paint(brush, { view }) {
    paintSides(brush, view);
    brush.at({ x: GUTTER, y: 0 }, () =>
      eachCell(brush, view.board, (value) => paintCell(brush, value)),
    );
  },
});
