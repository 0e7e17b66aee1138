/** A lone snake of Glide as a ghost's outline. */
import type { GhostShape } from '@app/game/ghost-shape';
import { itemAt } from '@engine/lists';
import { ARENA, SNAKE_WIDTH, type GlideView } from '@games/glide/model';

export const glideGhost: GhostShape<GlideView> = {
  outline({ snakes }) {
    const { spine, direction } = itemAt(snakes, 0);
    return {
      arena: ARENA,
      spine: `M${spine.map(({ x, y }) => `${x} ${y}`).join('L')}`,
      thickness: SNAKE_WIDTH,
      head: itemAt(spine, 0),
      heading: direction,
    };
  },
};
