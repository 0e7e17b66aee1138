import { DIRECTIONS, moved } from '@engine/geometry';
import { eventNames } from '@engine/testing/pictures';
import { headOf } from '../core/snake';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, turn, wait } from '../testing/picture';

describe('steering a snake', () => {
  const heading = () =>
    fromPicture(`
      . . . . . .
      . . . . . .
      t o > . . .`);

  it('moves it one cell a tick, each segment following the one before', () => {
    const turned = step(heading(), 'up');
    expect(turned.events).toEqual([{ name: 'turned', player: 0, direction: 'up' }]);
    expectPicture(
      step(turned.state),
      `
      . . ^ . . .
      . . o . . .
      . . t . . .`,
    );
  });

  it('ignores the opposite key, even at length 1', () => {
    expectPicture(step(fromPicture('t o > .'), 'left'), '. t o >');
    expectPicture(step(fromPicture('. > .'), 'left'), '. . >');
  });

  it('starts a waiting game with any direction but the opposite', () => {
    const inTheOpen = fromPicture('. . .\nt > .\n. . .');
    const starts = DIRECTIONS.filter((way) => snakeGame.begins(inTheOpen, turn(way)));
    expect(starts).toEqual(['up', 'right', 'down']);
  });

  it('starts Classic in all four directions', () => {
    const game = snakeGame.start(CLASSIC, 1);
    for (const way of DIRECTIONS) {
      expect(snakeGame.begins(game, turn(way))).toBeTrue();
      expect(headOf(step(game, way).state.snakes[0]!)).toEqual(moved({ x: 12, y: 8 }, way));
    }
  });

  it('makes a clean U-turn of two quick keys', () => {
    expectPicture(
      step(step(heading(), 'up', 'left').state),
      `
      . . . . . .
      . < o . . .
      . . t . . .`,
    );
  });

  it('checks each queued turn against the one before it', () => {
    expect(step(heading(), 'up', 'down').state.snakes[0]!.turns).toEqual([]);
  });

  it('queues two turns at most, so it stops turning when the keys stop', () => {
    const { state } = step(heading(), 'up', 'right', 'down', 'right', 'up');
    expectPicture(
      wait(state, 3),
      `
      . . . . . .
      . . . t o >
      . . . . . .`,
    );
  });

  it('gives no place in the queue to a repeated key or to the present direction', () => {
    const { state } = step(heading(), 'right', 'right', 'up', 'up', 'left');
    expect(state.snakes[0]).toEqual(jasmine.objectContaining({ direction: 'up', turns: ['left'] }));
  });

  it('ignores a player who has no snake', () => {
    expect(eventNames(step(heading(), turn('up', 3)))).toEqual([]);
  });
});
