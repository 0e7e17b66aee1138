/** Turns a body with gaps into beads on a thread. */
import { clamp } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import type { Station } from '../../../../snake-art/painters/figure';
import { ribAt, spanOf } from '../../../../snake-art/painters/ribbon';
import type { Link } from '../trail';

/** As a share of the body's width. */
const THREAD = 0.07;
/** Places in a bead's cell, closer together toward its round ends. */
const OFFSETS = range(11).map((step) => -Math.cos((step * Math.PI) / 10) / 2);
const GAP_OFFSETS = [-0.5, -0.25, 0, 0.25, 0.5];

function girthAt(trail: readonly Link[], index: number, offset: number): number {
  if (itemAt(trail, index).isGap) return THREAD;
  const endsAtGap = trail[index + Math.sign(offset)]?.isGap;
  return endsAtGap ? Math.max(THREAD, Math.sqrt(1 - Math.abs(2 * offset) ** 3)) : 1;
}

/** `head` is the place of the head on the trail. */
export function beaded(run: readonly Station[], trail: readonly Link[], head: number): Station[] {
  const spine = run.map((station) => ({ ...station, radius: 0 }));
  const [from, to] = spanOf(spine);
  const cellOf = (along: number): number => clamp(Math.round(along + head), 0, trail.length - 1);
  const first = cellOf(from + 0.01);
  // A sliver of a run, as at a wrapping edge, may lie on the very border of two cells.
  const last = Math.max(first, cellOf(to - 0.01));
  return range(last - first + 1).flatMap((step) => {
    const index = first + step;
    const offsets = itemAt(trail, index).isGap ? GAP_OFFSETS : OFFSETS;
    return offsets.map((offset): Station => {
      const along = clamp(index + offset - head, from, to);
      const girth = girthAt(trail, index, clamp(along + head - index, -0.5, 0.5));
      return { ...ribAt(spine, along), girth };
    });
  });
}
