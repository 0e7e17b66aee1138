/** Paints a skin's markings on a stretch of body. They keep their distance from the head. */
import { range } from '@engine/lists';
import type { Marking } from '../wardrobe/coat';
import { BODY_WIDTH, type Span } from './figure';
import { fillPath, pathOf, posed, type Pen } from './pen';
import { areaOf, cut, ribAt, spanOf, type Ribbon } from './ribbon';

/** Clear of the head. */
const FIRST_AT = 0.8;

/** The distances within a span at which a marking repeats. */
function repeatsIn([from, to]: Span, every: number, start = 0): number[] {
  const origin = FIRST_AT + start;
  const first = Math.max(0, Math.ceil((from - origin) / every));
  const count = Math.ceil((to - origin) / every) - first;
  return range(count).map((index) => origin + (first + index) * every);
}

export function paintMarking(pen: Pen, ribbon: Ribbon, marking: Marking): void {
  const [from, to] = spanOf(ribbon);
  switch (marking.kind) {
    case 'stripe':
      fillPath(pen, areaOf(ribbon, marking.across), marking.colour);
      break;
    case 'rings':
      for (const along of repeatsIn([from - marking.length, to], marking.every, marking.start))
        fillPath(pen, areaOf(cut(ribbon, [along, along + marking.length])), marking.colour);
      break;
    case 'stamps':
      for (const along of repeatsIn([from, to], marking.every, marking.start)) {
        const rib = ribAt(ribbon, along);
        const size = (2 * rib.radius) / BODY_WIDTH;
        posed(pen, rib, size, () => fillPath(pen, pathOf(marking.path), marking.colour));
      }
  }
}
