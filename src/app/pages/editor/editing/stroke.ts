/** What one stroke of a tool does to a level. */
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { sizeOfLevel, type Level } from '@games/snake/level/model/level';
import { holdsAny, symbolAt, SYMBOLS, type Rows } from '@games/snake/level/model/symbols';
import { brushOf, GROUND, isSingle, symbolOf, wayOf, type Brush } from './brushes';
import { nextIn } from './cycle';
import { imagesOf, type Dab, type Mirror } from './mirror';
import { painted } from './painted';
import { boxCells, fillCells, lineCells, pathCells } from './shapes';
import { withStartAt, withStartTurned } from './starts';
import { withMouths } from './tunnels';

export type Shape = 'pencil' | 'line' | 'box' | 'fill';

export interface Stroke {
  readonly shape: Shape;
  readonly brush: Brush;
  /** For a pointing brush, where the stroke itself has no direction. */
  readonly facing: Direction;
  readonly mirror: Mirror;
  /** The cells that the hand was seen on, in order. There is at least one. */
  readonly points: readonly Point[];
}

function brushAt(rows: Rows, cell: Point): Brush {
  return brushOf(symbolAt(rows, cell) ?? SYMBOLS.empty);
}

function isTap({ shape, points }: Stroke): boolean {
  return points.length === 1 && shape !== 'fill';
}

function cellsUnder(rows: Rows, { shape, points }: Stroke): Point[] {
  const [first, last] = [itemAt(points, 0), itemAt(points, -1)];
  switch (shape) {
    case 'pencil':
      return pathCells(points);
    case 'line':
      return lineCells(first, last);
    case 'box':
      return boxCells(first, last);
    case 'fill':
      return fillCells(rows, last);
  }
}

function headingOf(from: Point | undefined, to: Point | undefined): Direction | undefined {
  if (!from || !to || samePoint(from, to)) return undefined;
  if (from.x === to.x) return to.y > from.y ? 'down' : 'up';
  return to.x > from.x ? 'right' : 'left';
}

/** What points follows the hand, and turns when it is tapped. */
function dabsOf(rows: Rows, stroke: Stroke): Dab[] {
  const { shape, brush, facing } = stroke;
  const cells = cellsUnder(rows, stroke);
  const facingAt = (cell: Point, index: number): Direction | undefined => {
    if (brush.kind !== 'pointing' || shape === 'fill') return undefined;
    if (!isTap(stroke))
      return headingOf(cell, cells[index + 1]) ?? headingOf(cells[index - 1], cell);
    const way = brushAt(rows, cell) === brush ? wayOf(symbolAt(rows, cell) ?? '') : undefined;
    return way && nextIn(DIRECTIONS, way);
  };
  return cells.map((cell, index) => ({
    cell,
    symbol: symbolOf(brush, facingAt(cell, index) ?? facing),
  }));
}

/** A start or a tunnel goes only on purpose: by a tap, or when it is rubbed out. */
function withPaint(level: Level, stroke: Stroke): Level {
  const { rows } = level;
  const isErasing = stroke.brush === GROUND;
  const dabs = dabsOf(rows, stroke).filter(
    ({ cell }) => isErasing || isTap(stroke) || !isSingle(brushAt(rows, cell)),
  );
  const images = dabs
    .flatMap((dab) => imagesOf(dab, stroke.mirror, sizeOfLevel(level)))
    .filter(({ cell }) => {
      const there = brushAt(rows, cell);
      return isErasing ? there.kind !== 'start' : !isSingle(there);
    });
  return { ...level, rows: painted(rows, [...images, ...dabs]) };
}

function withStart(level: Level, stroke: Stroke): Level {
  const [start, cell] = [stroke.brush.symbols, itemAt(stroke.points, -1)];
  const isTurning = symbolAt(level.rows, cell) === start && stroke.points.length === 1;
  return withStartAt(isTurning ? withStartTurned(level, start) : level, start, cell);
}

/** In a mirror, a mouth leads to its own image. */
function withTunnel(level: Level, { points, mirror, brush }: Stroke): Level {
  const { rows } = level;
  const dab = { cell: itemAt(points, -1), symbol: brush.symbols.charAt(0) };
  const isFree = (cell: Point): boolean => !isSingle(brushAt(rows, cell));
  const cells = [dab, ...imagesOf(dab, mirror, sizeOfLevel(level))].map(({ cell }) => cell);
  return isFree(dab.cell) ? { ...level, rows: withMouths(rows, cells.filter(isFree)) } : level;
}

/** An exit stays shut under any other goal, so the first one sets the goal. */
function withExitAsGoal(before: Level, after: Level): Level {
  const isFirst = !holdsAny(before.rows, SYMBOLS.exit) && holdsAny(after.rows, SYMBOLS.exit);
  return isFirst && after.goal.kind !== 'exit'
    ? { ...after, goal: { kind: 'exit', count: 0 } }
    : after;
}

export function withStroke(level: Level, stroke: Stroke): Level {
  switch (stroke.brush.kind) {
    case 'start':
      return withStart(level, stroke);
    case 'tunnel':
      return withTunnel(level, stroke);
    default:
      return withExitAsGoal(level, withPaint(level, stroke));
  }
}
