import { DIRECTIONS, type Point } from '@engine/geometry';
import { cellAt, cellsWhere, filledGrid, withCell, type Grid } from '@engine/grid';
import { range } from '@engine/lists';
import { shuffle, stream } from '@engine/random';
import { BRICK } from '../mechanics/bricks';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { fromPicture, rulesIn } from '../testing/picture';
import { reachableFrom, wouldSeal } from './regions';
import type { Rules } from './rules';

/** The slow and obvious way. */
function walkFrom(board: Grid, rules: Rules, start: Point, walled: readonly Point[]) {
  const seen = new Set([start, ...walled].map(({ x, y }) => `${x},${y}`));
  const reached = [start];
  for (const from of reached) {
    for (const cell of DIRECTIONS.map((way) => rules.terrain.neighbour(from, way))) {
      const [key, value] = [`${cell.x},${cell.y}`, cellAt(board, cell)];
      if (value === undefined || rules.isBarrier(value) || seen.has(key)) continue;
      seen.add(key);
      reached.push(cell);
    }
  }
  return reached.sort((a, b) => a.y - b.y || a.x - b.x);
}

describe('the regions of a board', () => {
  for (const mix of [{}, { edges: 'wrap' }, { tunnels: 2 }] as const) {
    it(`agree with a plain search as walls come and go, with ${JSON.stringify(mix)}`, () => {
      const settings = { ...CLASSIC, width: 9, height: 8, ...mix };
      const rules = snakeGame.rulesFor(settings);
      let board = snakeGame.start(settings, 1).board;
      const free = cellsWhere(board, (value) => !rules.isBarrier(value));
      for (const round of range(300)) {
        const [changed, start, ...others] = shuffle(stream(round), free)[0];
        board = withCell(board, changed!, round % 3 === 0 ? BRICK.cell : 0);
        const walled = others.slice(0, round % 7);
        const isReachable = reachableFrom(board, rules, [start!], walled);
        const found = cellsWhere(filledGrid(settings, 0), (_, cell) => isReachable(cell));
        expect(JSON.stringify(found)).toBe(JSON.stringify(walkFrom(board, rules, start!, walled)));
      }
    });
  }

  it('are sealed by a wall in a doorway, and not by one in a room or a dead end', () => {
    const state = fromPicture(`
      > . # . .
      . . . . .
      . . # # .`);
    const seals = (x: number, y: number) => wouldSeal(state.board, rulesIn(state), [{ x, y }]);
    expect([seals(2, 1), seals(0, 1), seals(4, 2)]).toEqual([true, false, false]);
  });
});
