/** Finds what lies next in a direction on the screen, for moving the focus by arrows or a D-pad. */
import type { Direction } from '@engine/geometry';

interface Placed {
  getBoundingClientRect(): DOMRect;
}

type Span = readonly [start: number, end: number];

/** A step aside counts this much more than a step ahead, so that a row or a column is followed. */
const ASIDE = 6;
/** Among things that are as near, the one that is best lined up wins. */
const OFF_CENTRE = 0.05;
/** Neighbours may overlap by this many pixels. */
const OVERLAP = 6;

/** A box as seen when facing a direction: how far ahead it lies, and how far across. */
function facing({ left, right, top, bottom }: DOMRect, direction: Direction): [Span, Span] {
  const isLevel = direction === 'left' || direction === 'right';
  const [start, end] = isLevel ? [left, right] : [top, bottom];
  const isBackward = direction === 'left' || direction === 'up';
  return [isBackward ? [-end, -start] : [start, end], isLevel ? [top, bottom] : [left, right]];
}

function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const [[, front], [ownStart, ownEnd]] = facing(from, direction);
  const [[back], [start, end]] = facing(to, direction);
  if (back < front - OVERLAP) return Infinity;
  const aside = Math.max(0, start - ownEnd, ownStart - end);
  return back - front + ASIDE * aside + OFF_CENTRE * Math.abs(start + end - ownStart - ownEnd);
}

export function nearest<One extends Placed>(
  from: Placed,
  others: readonly One[],
  direction: Direction,
): One | undefined {
  const box = from.getBoundingClientRect();
  return others
    .map((other) => ({ other, far: distance(box, other.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far)[0]?.other;
}

/** Where things lie in rows: the nearest of the very next row, even if that is too short to reach across. */
export function nearestInNextRow<One extends Placed>(
  from: Placed,
  others: readonly One[],
  direction: 'up' | 'down',
): One | undefined {
  const spanOf = (one: Placed): Span => facing(one.getBoundingClientRect(), direction)[0];
  const [, front] = spanOf(from);
  const ahead = others.filter((other) => spanOf(other)[0] >= front - OVERLAP);
  const rowEnd = Math.min(...ahead.map((other) => spanOf(other)[1]));
  return nearest(
    from,
    ahead.filter((other) => spanOf(other)[0] < rowEnd - OVERLAP),
    direction,
  );
}
