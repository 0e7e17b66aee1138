import { cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { Cell } from '../core/cell';
import { reachableFrom } from '../core/regions';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { wait } from '../testing/picture';
import { isMazeWall, MAZE, WALL } from './shared/maze-walls';

const SIDES = range(57).map((index) => index + 8);

describe('the mazes', () => {
  const mazes = MAZE.options.filter((maze) => maze !== 'none');

  it('are five, and all differ', () => {
    const boards = mazes.map((maze) => snakeGame.start({ ...CLASSIC, maze, food: 0 }, 1).board);
    expect(new Set(boards.map(String)).size).toBe(5);
  });

  for (const maze of mazes) {
    it(`leave every free cell of ${maze} reachable at every size`, () => {
      const faulty = SIDES.flatMap((width) =>
        SIDES.filter((height) => {
          const rules = snakeGame.rulesFor({ ...CLASSIC, width, height });
          const board = range(height).map((y) =>
            range(width).map((x) =>
              isMazeWall(maze, rules.terrain, { x, y }) ? WALL.cell : Cell.Empty,
            ),
          );
          const free = cellsWhere(board, (value) => value === Cell.Empty);
          return (
            free.length === width * height || !free.every(reachableFrom(board, rules, [free[0]!]))
          );
        }).map((height) => `${width}×${height}`),
      );
      expect(faulty).toEqual([]);
    });

    it(`give four snakes a clear start in ${maze} on small boards`, () => {
      for (const width of SIDES.slice(0, 10)) {
        for (const height of SIDES.slice(0, 10)) {
          const game = snakeGame.start({ ...CLASSIC, width, height, maze, opponents: 3 }, 1);
          const crashes = wait(game, 3).state.snakes.filter(({ crash }) => crash);
          expect(crashes).withContext(`${width}×${height}`).toEqual([]);
        }
      }
    });
  }
});
