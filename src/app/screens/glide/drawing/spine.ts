/** Measures along a snake's spine. */
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { distance } from '@games/glide/body';

/** The spine without the last `length` units of its tail. */
export function shortened(spine: readonly Point[], length: number): readonly Point[] {
  if (spine.length < 2) return spine;
  const end = itemAt(spine, -1);
  const corner = itemAt(spine, -2);
  const stretch = distance(end, corner);
  if (stretch <= length) return shortened(spine.slice(0, -1), length - stretch);
  const share = length / stretch;
  return spine.with(-1, {
    x: end.x + (corner.x - end.x) * share,
    y: end.y + (corner.y - end.y) * share,
  });
}
