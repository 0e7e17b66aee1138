/** Paints what lies over a map's cells: the snakes, the rings round flaws, and the mirrors. */
import { FULL_TURN, type Pen } from '@app/screens/snake-art/painters/pen';
import type { Surface } from '@app/stage/canvas/sharp-canvas';
import type { Point, Size } from '@engine/geometry';
import { sizeOfLevel, type Level } from '@games/snake/level/model/level';
import type { Axis } from '../editing/mirror';
import type { Placement } from '../editing/viewport';
import { paintStarts, type DressedLook } from './paint-starts';

const FLAW_COLOUR = '#e11900';

export interface Marks {
  readonly level: Level;
  readonly placement: Placement;
  readonly look: DressedLook;
  /** The cells that a flaw points at. */
  readonly flawed: readonly Point[];
  readonly mirrorAxes: readonly Axis[];
}

/** Strokes the path twice, so that it shows on any ground. Widths are in pixels. */
function strokeEdged(pen: Pen, colour: string, width: number, { unit }: Placement): void {
  Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: (width + 2) / unit });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width / unit });
  pen.stroke();
}

function traceMirrors(pen: Pen, axes: readonly Axis[], { width, height }: Size): void {
  pen.beginPath();
  for (const axis of axes) {
    pen.moveTo(axis === 'x' ? width / 2 : 0, axis === 'x' ? 0 : height / 2);
    pen.lineTo(axis === 'x' ? width / 2 : width, axis === 'x' ? height : height / 2);
  }
}

/** A ring clears its cell's corners, and is large enough to be found even where cells are tiny. */
function traceRings(pen: Pen, cells: readonly Point[], { unit }: Placement): void {
  const radius = Math.max(0.78, 8 / unit);
  pen.beginPath();
  for (const { x, y } of cells) {
    pen.moveTo(x + 0.5 + radius, y + 0.5);
    pen.arc(x + 0.5, y + 0.5, radius, 0, FULL_TURN);
  }
}

export function paintMarks({ context: pen, width, height }: Surface, marks: Marks): void {
  const { level, placement } = marks;
  const { x, y, unit } = placement;
  pen.clearRect(0, 0, width, height);
  pen.save();
  pen.transform(unit, 0, 0, unit, x, y);
  paintStarts(pen, level, marks.look);
  traceRings(pen, marks.flawed, placement);
  strokeEdged(pen, FLAW_COLOUR, 3, placement);
  traceMirrors(pen, marks.mirrorAxes, sizeOfLevel(level));
  pen.setLineDash([6 / unit, 8 / unit]);
  strokeEdged(pen, '#14122e', 2, placement);
  pen.restore();
}
