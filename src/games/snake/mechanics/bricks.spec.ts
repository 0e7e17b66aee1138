import { cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { SIEGE } from '../presets';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, toPicture, wait } from '../testing/picture';
import { BRICK } from './bricks';

describe('bricks', () => {
  it('land every five seconds of play', () => {
    const landed = (ticks: number) =>
      eventNames(wait(snakeGame.start(SIEGE, 1), ticks)).filter((name) => name === 'brickSpawned');
    expect([19, 20, 39, 40].map((ticks) => landed(ticks).length)).toEqual([0, 1, 1, 2]);
  });

  it('land one per food', () => {
    const { state } = wait(fromPicture('> * * . . . . . . .', { bricks: 'food' }), 2);
    expect(cellsWhere(state.board, (value) => value === BRICK.cell).length).toBe(2);
  });

  it('stop landing when no cell is free', () => {
    expectPicture(step(fromPicture('> * *', { bricks: 'food', crash: 'stop' })), 't > *');
  });

  it('move the food that they seal off', () => {
    const outcomes = range(30).map((seed) => {
      const game = fromPicture('> * . . *', { bricks: 'food', crash: 'stop', food: 1 });
      return toPicture(step({ ...game, seed }).state);
    });
    // In the second, no free cell can be reached, so the food waits.
    expect(new Set(outcomes)).toEqual(new Set(['t > * # .', 't > # . .']));
  });
});
