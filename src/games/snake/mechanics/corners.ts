/** Corners: each snake starts in a corner of its own, in a lane that no other comes along. */
import { moved, OPPOSITE, type Direction, type Point, type Size } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { areEmpty, placingBy, runwayFrom, type Pose } from '../core/layout';
import { defineMechanic } from '../core/mechanic';
import { snakeCount } from '../core/settings';
import type { SnakeState } from '../core/state';
import { CORNER_PLACES, CORNERS, USUAL_CORNERS } from './shared/corner-setting';
import type { Start } from './shared/new-snakes';
import { rectangle } from './shared/quarters';

/** It leaves a free row between two snakes that pass each other. */
const LANE_GAP = 2;

/** The cells from a head to the middle of the board. */
function laneOf({ width }: Size, { head }: Start): Point[] {
  return range(Math.floor(width / 2) - head.x).map((steps) => moved(head, 'right', steps));
}

/**
 * Two starts in the top left quarter, in different lanes if there is room. Mazes are symmetric, so
 * their images are as clear as they are.
 */
function twoStarts({ board, settings }: SnakeState): Start[] {
  const quarter = {
    width: Math.floor(settings.width / 2),
    height: Math.floor(settings.height / 2),
  };
  const ideal = { x: Math.floor(settings.width / 10), y: Math.floor((settings.height - 1) / 4) };
  const distance = ({ x, y }: Point): number => Math.abs(x - ideal.x) + Math.abs(y - ideal.y);
  const heads = rectangle({ x: 0, y: 0 }, quarter).sort((a, b) => distance(a) - distance(b));
  const startsFacing = (heading: Direction): Start[] =>
    heads
      .map((head) => ({ head, heading }))
      .filter(({ head }) => {
        const runway = runwayFrom(head, heading);
        const { x, y } = itemAt(runway, -1);
        return x < quarter.width && y < quarter.height && areEmpty(board, runway);
      });
  const across = startsFacing('right');
  const clear = across.filter((start) => areEmpty(board, laneOf(settings, start)));
  const first = clear[0] ?? across[0] ?? itemAt(startsFacing('down'), 0);
  const beside = clear.find(({ head }) => Math.abs(head.y - first.head.y) >= LANE_GAP);
  return [first, beside ?? first];
}

function poseIn(corner: Point, { width, height }: Size, { head, heading }: Start): Pose {
  const x = corner.x ? width - 1 - head.x : head.x;
  const y = corner.y ? height - 1 - head.y : head.y;
  const isReflected = heading === 'right' ? corner.x : corner.y;
  return { body: [{ x, y }], direction: isReflected ? OPPOSITE[heading] : heading };
}

/** Of three snakes, one has half the board to itself. Each next seed passes that on to another player. */
function cornerOf({ settings, seed }: SnakeState, order: string, player: number): Point {
  const place = snakeCount(settings) === 3 ? (player + seed) % 3 : player;
  return itemAt(CORNER_PLACES, Number(order[place]));
}

export const corners = defineMechanic({
  setting: CORNERS,
  usual: USUAL_CORNERS,
  actions: (order) => ({
    instead: {
      placeSnakes: (state, ...rest) => {
        const starts = twoStarts(state);
        const place = placingBy((_, player) => {
          const corner = cornerOf(state, order, player);
          // Opposite corners start alike, and the two pairs swap lanes from seed to seed.
          const start = itemAt(starts, (corner.x + corner.y + state.seed) % 2);
          return poseIn(corner, state.settings, start);
        });
        return place(state, ...rest);
      },
    },
  }),
});
