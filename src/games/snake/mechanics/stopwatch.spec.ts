import { snakeGame } from '../snake-game';
import { fromPicture, wait } from '../testing/picture';

const timesAfter = (picture: string, ticks: number, settings = {}) =>
  snakeGame.view(
    wait(fromPicture(picture, { stopwatch: true, tick: 75, ...settings }), ticks).state,
  ).mealTimes;

describe('the stopwatch', () => {
  it('notes the end of each tick with a meal, and not that of a bonus', () => {
    expect(timesAfter('t > * $ . * .', 4)).toEqual([75, 300]);
  });

  it('notes the meal that ends the game', () => {
    expect(timesAfter('t > . * .', 2, { goal: 1 })).toEqual([150]);
  });

  it('adds nothing to a game without it', () => {
    expect('mealTimes' in wait(fromPicture('t > * .'), 1).state).toBeFalse();
  });
});
