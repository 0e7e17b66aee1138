import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

describe('portals', () => {
  it('let the head out of the other half of the pair, for one food', () => {
    const through = step(fromPicture('t > 1 2\n1 . . 2', { portals: true }));
    expectPicture(through, 't o . 2\n> . . 2');
    expect(through.state.snakes[0]!.score).toBe(1);
    expectPicture(wait(through.state, 2), '. . . 2\nt o > 2');
  });

  it('come in marked pairs, one for each food', () => {
    const { foods } = snakeGame.start({ ...CLASSIC, portals: true, food: 3 }, 1);
    expect(foods.map(({ pair }) => pair)).toEqual([1, 1, 2, 2, 3, 3]);
  });

  it('give the last free cell a plain food, so that the board can be filled', () => {
    expectPicture(step(fromPicture('t > .', { portals: true, food: 1 })), '* t >');
  });
});
