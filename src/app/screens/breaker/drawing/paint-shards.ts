/** Paints a brick as it shatters, around the origin. */
import { light, shade, type Brush } from '@app/stage/canvas/brush';
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { drawBelow, stream } from '@engine/random';
import { BRICK_SIZE } from '@games/breaker/bricks';

/** Where the cracks from the middle meet the brick's edge, as shares of half its size. */
// prettier-ignore
const CRACK_ENDS: readonly Point[] = ([
  [-1, -1], [-0.3, -1], [0.4, -1], [1, -1], [1, 1], [0.25, 1], [-0.45, 1], [-1, 1],
] as const).map(([x, y]) => ({ x: (x * BRICK_SIZE.width) / 2, y: (y * BRICK_SIZE.height) / 2 }));

/** Over a shard's whole life, in the arena's units and in radians. */
const FLIGHT = { spread: 4.5, lift: 34, fall: 125, spin: 9 };
/** The share of its life after which a shard fades. */
const FADES_FROM = 0.7;

interface Shard {
  readonly centre: Point;
  /** Around its centre. */
  readonly corners: readonly Point[];
}

/** The triangles between the cracks, which together make the brick. */
const SHARDS = CRACK_ENDS.map((end, index): Shard => {
  const before = itemAt(CRACK_ENDS, index - 1);
  const centre = { x: (end.x + before.x) / 3, y: (end.y + before.y) / 3 };
  const corners = [{ x: 0, y: 0 }, before, end];
  return { centre, corners: corners.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })) };
});

export interface Shattering {
  readonly colour: string;
  /** The brick's place in the wall, which makes it break in a way of its own. */
  readonly cell: Point;
  /** From 0 to 1. */
  readonly progress: number;
}

export function paintShards(brush: Brush, { colour, cell, progress }: Shattering): void {
  brush.faded((1 - progress) / (1 - FADES_FROM), () => {
    SHARDS.forEach((shard, index) => {
      const chance = (key: number): number =>
        drawBelow(stream(index, cell.x, cell.y, key), 100)[0] / 100;
      brush.at(placeOf(shard, 0.4 + chance(0), progress), () => {
        brush.context.rotate((chance(1) - 0.5) * 2 * FLIGHT.spin * progress);
        // It catches the light and loses it again as it tumbles.
        const glint = Math.sin(index + FLIGHT.spin * progress);
        brush.polygon(shard.corners, colour);
        brush.polygon(shard.corners, glint > 0 ? light(0.45 * glint) : shade(-0.2 * glint));
      });
    });
  });
}

function placeOf({ centre }: Shard, force: number, progress: number): Point {
  const apart = 1 + FLIGHT.spread * force * progress;
  const drop = (FLIGHT.fall * progress - FLIGHT.lift * force) * progress;
  return { x: centre.x * apart, y: centre.y * apart + drop };
}
