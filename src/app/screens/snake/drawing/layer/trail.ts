/** Follows a snake's body across the board, from its head to its tail. */
import {
  DIRECTIONS,
  moved,
  OPPOSITE,
  samePoint,
  wrappedInto,
  type Direction,
  type Point,
} from '@engine/geometry';
import { cellAt, cellsWhere, sizeOf, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { Cell, isGap, segmentAt, unpackSegment } from '@games/snake/core/cell';
import type { SnakeSight } from '@games/snake/core/state';
import { segmentBehind, segmentInFront } from './neighbours';

/** A cell that a snake lies on, or has just left. */
export interface Link extends Point {
  readonly entered: Direction;
  readonly exited: Direction;
  readonly isGap?: true;
}

/** How two links that follow one another are joined. */
export type Joint = 'plain' | 'edge' | 'portal';

export function jointBetween(front: Link, back: Link, board: Grid): Joint {
  const next = moved(back, back.exited);
  if (samePoint(next, front)) return 'plain';
  return samePoint(wrappedInto(sizeOf(board), next), front) ? 'edge' : 'portal';
}

/** The link that would lie straight behind another. */
export function linkBehind(link: Link): Link {
  return { ...moved(link, OPPOSITE[link.entered]), entered: link.entered, exited: link.entered };
}

/** A lone head, and a cell behind it in which its stub of a tail curls to one side. */
export function curledTrail(cell: Point, heading: Direction): Link[] {
  const head = { ...cell, entered: heading, exited: heading };
  return [
    head,
    { ...linkBehind(head), entered: itemAt(DIRECTIONS, DIRECTIONS.indexOf(heading) - 1) },
  ];
}

function holdsTail(board: Grid, front: Point, limit: number): boolean {
  let cell: Point | undefined = front;
  for (let steps = 0; cell && steps < limit; steps++) {
    if (segmentAt(board, cell).kind === Cell.Tail) return true;
    cell = segmentBehind(board, cell);
  }
  return false;
}

/**
 * The front cells of the stretches that portals have cut off. The board does not say which follows
 * which, so they keep the order that they had before, and the one with the tail comes last.
 */
function looseStretches(board: Grid, snake: SnakeSight, before: readonly Point[]): Point[] {
  const fronts = cellsWhere(board, (_, cell) => {
    const { kind, owner } = segmentAt(board, cell);
    const isBody = kind === Cell.Body || kind === Cell.Tail;
    return isBody && owner === snake.owner && !segmentInFront(board, cell);
  });
  const rankOf = (front: Point): number =>
    holdsTail(board, front, snake.length)
      ? Number.MAX_SAFE_INTEGER
      : before.findIndex((cell) => samePoint(cell, front));
  return fronts.sort((a, b) => rankOf(a) - rankOf(b));
}

/** Where snakes may overlap, the view says all that the board does not. */
function traceLayers(board: Grid, { head, length, covered, breaks }: SnakeSight): Link[] {
  const values = new Map(covered?.map(({ index, value }) => [index, value]));
  const places = new Map(breaks?.map(({ index, at }) => [index, at]));
  const body: Link[] = [];
  for (let next = head; body.length < length;) {
    const { x, y } = places.get(body.length) ?? next;
    const value = values.get(body.length) ?? cellAt(board, { x, y }) ?? Cell.Empty;
    const { entered, exited } = unpackSegment(value);
    body.push({ x, y, entered, exited, ...(isGap(value) && { isGap: true }) });
    next = moved({ x, y }, OPPOSITE[entered]);
  }
  return body;
}

export function traceBody(board: Grid, snake: SnakeSight, before: readonly Point[]): Link[] {
  if (snake.breaks) return traceLayers(board, snake);
  const body: Link[] = [];
  let loose: Point[] | undefined;
  let cell: Point | undefined = snake.head;
  while (cell) {
    const { entered, exited } = segmentAt(board, cell);
    body.push({ x: cell.x, y: cell.y, entered, exited });
    if (body.length === snake.length) break;
    cell = segmentBehind(board, cell) ?? (loose ??= looseStretches(board, snake, before)).shift();
  }
  return body;
}
