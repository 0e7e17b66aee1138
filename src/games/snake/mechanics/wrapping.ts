/** Wrapping edges: the board is a torus, so a head that leaves one side comes in at the other. */
import { wrappedInto } from '@engine/geometry';
import { defineMechanic } from '../core/mechanic';
import { choice } from '../core/setting';
import type { Terrain } from '../core/terrain';

function wrapped(terrain: Terrain): Terrain {
  const { width, height, neighbour, gap } = terrain;
  return {
    width,
    height,
    neighbour: (cell, direction) => wrappedInto(terrain, neighbour(cell, direction)),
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
