import { moved } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { isMazeWall, MAZE, WALL } from '../mechanics/shared/maze-walls';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { fromPicture, rulesIn, version1, wait } from '../testing/picture';
import { Cell } from './cell';
import { placeOnRunways } from './runways';
import { MAX_SNAKES } from './settings';
import { headingOf, headOf } from './snake';
import type { SnakeState } from './state';

const SIDES = range(57).map((index) => index + 8);

const placedOn = (state: SnakeState) => placeOnRunways(state, rulesIn(state), []).state;

function haveRunways({ board, snakes }: SnakeState) {
  return snakes.every((snake) =>
    [1, 2, 3].every((n) => cellAt(board, moved(headOf(snake), headingOf(snake), n)) === Cell.Empty),
  );
}

describe('a snake at the start', () => {
  function loneOn(picture: string) {
    const snake = placedOn(fromPicture(picture, { players: 1 })).snakes[0]!;
    return [headOf(snake), headingOf(snake), snake.direction];
  }

  it('faces right from the middle, where that is clear', () => {
    expect(loneOn('. . . . . . .')).toEqual([{ x: 3, y: 0 }, 'right', null]);
  });

  it('turns away from a wall that is within three cells', () => {
    expect(loneOn('. . . . . . #')).toEqual([{ x: 3, y: 0 }, 'left', null]);
  });

  it('moves where no way is clear', () => {
    expect(loneOn('# . . . . # .')).toEqual([{ x: 4, y: 0 }, 'left', null]);
  });

  it('survives Start in the cross and the rooms, as it did not in version 1', () => {
    for (const maze of ['cross', 'rooms'] as const) {
      const settings = { ...CLASSIC, maze };
      expect(wait(snakeGame.start(settings, 1), 3).state.outcome).toBeNull();
      expect(version1.step(version1.start(settings, 1), []).state.outcome?.cause).toBe('wall');
    }
  });

  for (const maze of MAZE.options) {
    it(`has three free cells ahead in the maze ${maze}, at every size and with any rivals`, () => {
      const blank = snakeGame.start(CLASSIC, 1);
      const rules = rulesIn(blank);
      const sizes = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));
      const faulty = sizes.filter((size) => {
        const board = range(size.height).map((y) =>
          range(size.width).map((x) => (isMazeWall(maze, size, { x, y }) ? WALL.cell : Cell.Empty)),
        );
        return range(MAX_SNAKES).some((opponents) => {
          const settings = { ...CLASSIC, ...size, opponents };
          return !haveRunways(placeOnRunways({ ...blank, settings, board }, rules, []).state);
        });
      });
      expect(faulty).toEqual([]);
    });
  }
});
