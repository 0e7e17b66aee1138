import { boundedTerrain } from '../core/terrain';
import { TrialSnake } from './trial-snake';
import { layLanes } from './lanes';
import { followTour, strandedCells } from './tour';

const SIDE = 8;
const lanes = layLanes(boundedTerrain({ width: SIDE, height: SIDE }), null);
const cell = (x: number, y: number) => y * SIDE + x;

/** Up the third column from the bottom edge to the top one, which cuts off the first two. */
const WALL = [7, 6, 5, 4, 3, 2, 1, 0].map((y) => cell(2, y));

function trialOn(body: number[], food: number) {
  const trial = new TrialSnake(lanes, 0);
  trial.startFrom(body, [food]);
  return trial;
}

describe('the tour', () => {
  it('counts the free cells that the body cuts off', () => {
    expect(strandedCells(trialOn(WALL, 0))).toBe(2 * SIDE);
    expect(strandedCells(trialOn(WALL.slice(0, 4), 0))).toBe(0);
  });

  it('reaches food on any cell within one lap, cut off or not, and never meets the body', () => {
    for (const food of lanes.cells.filter((free) => !WALL.includes(free))) {
      const trial = trialOn(WALL, food);
      followTour(trial);
      const [, ...route] = trial.route;
      expect(route.at(-1)).toBe(food);
      expect(route.length).toBeLessThan(SIDE * SIDE);

      trial.rewind();
      const blocked = route.filter((next) => {
        const isBlocked = !trial.canEnter(next);
        trial.moveTo(next);
        return isBlocked;
      });
      expect(blocked).toEqual([]);
    }
  });
});
