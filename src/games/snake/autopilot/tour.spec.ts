import { CLASSIC } from '../presets';
import { Ghost } from './ghost';
import { layLanes } from './lanes';
import { followTour, strandedCells } from './tour';

const SIDE = 8;
const lanes = layLanes({ ...CLASSIC, width: SIDE, height: SIDE });
const cell = (x: number, y: number) => y * SIDE + x;

/** Up the third column from the bottom edge to the top one, which cuts off the first two. */
const WALL = [7, 6, 5, 4, 3, 2, 1, 0].map((y) => cell(2, y));

function ghostOn(body: number[], food: number) {
  const ghost = new Ghost(lanes, 0);
  ghost.startFrom(body, [food]);
  return ghost;
}

describe('the tour', () => {
  it('counts the free cells that the body cuts off', () => {
    expect(strandedCells(ghostOn(WALL, 0))).toBe(2 * SIDE);
    expect(strandedCells(ghostOn(WALL.slice(0, 4), 0))).toBe(0);
  });

  it('reaches food on any cell within one lap, cut off or not, and never meets the body', () => {
    for (const food of lanes.cells.filter((free) => !WALL.includes(free))) {
      const ghost = ghostOn(WALL, food);
      followTour(ghost);
      const [, ...route] = ghost.route;
      expect(route.at(-1)).toBe(food);
      expect(route.length).toBeLessThan(SIDE * SIDE);

      ghost.rewind();
      const blocked = route.filter((next) => {
        const isBlocked = !ghost.canEnter(next);
        ghost.moveTo(next);
        return isBlocked;
      });
      expect(blocked).toEqual([]);
    }
  });
});
