import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';

describe('acceleration', () => {
  it('takes 2 ms off the tick for each food, down to 40, and never slows a faster one', () => {
    const after = (eaten: number, tick: number, accelerate = true) =>
      snakeGame.interval({ ...snakeGame.start({ ...CLASSIC, tick, accelerate }, 1), eaten });
    expect([after(0, 125), after(3, 125), after(99, 125)]).toEqual([125, 119, 40]);
    expect([after(9, 25), after(9, 125, false)]).toEqual([25, 125]);
  });
});
