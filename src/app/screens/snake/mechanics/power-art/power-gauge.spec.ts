import { snakeGame } from '@games/snake/snake-game';
import { fromPicture, withSnake } from '@games/snake/testing/picture';
import { activePowersIn } from './power-gauge';

describe('The gauge of powers', () => {
  const start = fromPicture('> . . W', { powers: true });
  const view = snakeGame.view(
    withSnake(withSnake(start, { powers: { ghost: 9 } }), { powers: { ghost: 60, slow: 4 } }, 1),
  );

  it('lists each power once, in whole seconds, and for the first player who has it', () => {
    expect(activePowersIn(view, 250)).toEqual([
      { power: 'slow', player: 1, left: 1 },
      { power: 'ghost', player: 0, left: 3 },
    ]);
  });

  it('counts moves where there is no clock', () => {
    expect(activePowersIn(view, null).map(({ left }) => left)).toEqual([4, 9]);
  });
});
