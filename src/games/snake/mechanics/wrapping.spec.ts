import { movesApart } from '../core/terrain';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

describe('wrapping edges', () => {
  it('bring a snake out at the far side', () => {
    expectPicture(wait(fromPicture('. . t o >', { edges: 'wrap' }), 2), 'o > . . t');
    expectPicture(step(fromPicture('^\nt\n.', { edges: 'wrap' })), 't\n.\n^');
  });

  it('make opposite corners near', () => {
    const settings = { ...CLASSIC, edges: 'wrap' };
    const { terrain } = snakeGame.rulesFor(settings);
    expect(movesApart(terrain, { x: 0, y: 0 }, { x: 24, y: 15 })).toBe(2);
  });
});
