import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step } from '../testing/picture';

describe('several foods', () => {
  it('are on the board from the start', () => {
    expect(snakeGame.start({ ...CLASSIC, food: 4 }, 1).foods.length).toBe(4);
  });

  it('wait for a free cell when there are too few', () => {
    const fed = step(fromPicture('t > * * .', { food: 10 }));
    expectPicture(fed, 't o > * *');
    expectPicture(step(fromPicture('t > . #', { food: 10 })), '* t > #');
  });
});
