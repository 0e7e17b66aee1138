/** Writes a list of cells as the data of an SVG path. */
import type { Point } from '@engine/geometry';

/** The line breaks where the way leaves over one edge and comes back over the other. */
export function pathData(cells: readonly Point[]): string {
  return cells
    .map(({ x, y }, index) => {
      const before = cells[index - 1];
      const isJoined = before && Math.abs(x - before.x) + Math.abs(y - before.y) === 1;
      // A line of no length shows a cell that stands alone as a dot.
      return isJoined ? `L${x} ${y}` : `M${x} ${y}h0`;
    })
    .join('');
}
