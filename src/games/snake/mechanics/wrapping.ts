/** Wrapping edges: the board is a torus, so a head that leaves one side comes in at the other. */
import { defineMechanic } from '../core/mechanic';
import { choice } from '../core/setting';
import type { Terrain } from '../core/terrain';

function wrapped({ width, height, neighbour, gap }: Terrain): Terrain {
  return {
    width,
    height,
    neighbour(cell, direction) {
      const { x, y } = neighbour(cell, direction);
      return { x: (x + width) % width, y: (y + height) % height };
    },
    gap(a, b) {
      const { x, y } = gap(a, b);
      return { x: Math.min(x, width - x), y: Math.min(y, height - y) };
    },
  };
}

export const wrapping = defineMechanic({
  setting: choice('edges', ['solid', 'wrap']),
  usual: 'wrap',
  suitsAutopilot: true,
  amend: ({ terrain }) => ({ terrain: wrapped(terrain) }),
});
