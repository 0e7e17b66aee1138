import { eventNames } from '@engine/testing/pictures';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step } from '../testing/picture';

describe('food', () => {
  it('gives one point and one segment, on the eating move itself', () => {
    const fed = step(fromPicture('t > * . .'));
    expectPicture(fed, 't o > . .');
    expect(fed.events).toEqual([{ name: 'foodEaten', player: 0, at: { x: 2, y: 0 }, points: 1 }]);
    expect(snakeGame.status(fed.state).scores).toEqual([1]);
    expectPicture(step(fed.state), '. t o > .');
  });

  it('is replaced on a free cell', () => {
    const fed = step(fromPicture('t > * .', { food: 1 }));
    expectPicture(fed, 't o > *');
    expect(eventNames(fed)).toEqual(['foodEaten', 'foodSpawned']);
  });

  it('wins the game by covering every cell that is not a wall', () => {
    const { state } = step(fromPicture('# t o\n* < o', { food: 1 }));
    expect(state.outcome).toEqual({ result: 'won', winner: 0, cause: 'filled' });
  });
});
