import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { foodsOf } from '../core/foods';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

const ROOM = '\n. . . . . . . . . .'.repeat(5);

describe('the bonus', () => {
  it('appears as well as the ordinary food after every third one', () => {
    let state = fromPicture(`> * * * * * * . . .${ROOM}`, { bonus: 'lasting' });
    const spawned = range(6).map(() => {
      const next = step(state);
      state = next.state;
      return eventNames(next).includes('bonusSpawned');
    });
    expect(spawned).toEqual([false, false, true, false, false, true]);
    expect(foodsOf(state, 'bonus').length).withContext('the second replaces the first').toBe(1);
  });

  it('gives three points and one segment, whatever the growth, and is not counted as food', () => {
    const { state } = wait(fromPicture('> $ . . .', { growth: 5 }), 2);
    expectPicture({ state }, '. t > . .');
    expect([state.snakes[0]!.score, state.eaten]).toEqual([3, 0]);
  });

  const offered = (bonus: 'lasting' | 'timed') => {
    const game = fromPicture('# # # # # #\n> * . . . .\n# # # # # .', { bonus, edges: 'wrap' });
    const { state } = step({ ...game, eaten: 2 });
    const [food] = foodsOf(state, 'bonus');
    // Out of the snake's way, wherever the seed has put it.
    return {
      ...fromPicture('# # # # # #\nt > . . . .\n# # # # # $', state.settings),
      foods: [{ ...food!, at: { x: 5, y: 2 } }],
    };
  };

  it('stays when it is lasting', () => {
    expect(foodsOf(wait(offered('lasting'), 200).state, 'bonus').length).toBe(1);
  });

  it('counts down from width + height ticks when it is timed', () => {
    expect(offered('timed').foods[0]!.ticksLeft).toBe(9);
    const { state } = wait(offered('timed'), 8);
    expect(snakeGame.view(state).foods[0]!.ticksLeft).toBe(1);
    expect(eventNames(step(state))).toEqual(['bonusExpired']);
    expect(step(state).state.foods).toEqual([]);
  });
});
