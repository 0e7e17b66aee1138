import { expectPicture, fromPicture, wait } from '../testing/picture';

describe('growth', () => {
  it('adds up over meals, and comes one segment a move', () => {
    const game = fromPicture('> * * . . . . . . .', { growth: 3 });
    expectPicture(wait(game, 6), 't o o o o o > . . .');
    expectPicture(wait(game, 7), '. t o o o o o > . .');
  });
});
