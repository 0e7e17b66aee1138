import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { foodsOf } from '../foods';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, wait, withSnake } from '../testing/picture';

const ROOM = '\n. . . . . . . . . .'.repeat(5);

describe('food', () => {
  it('gives one point and one segment, on the eating move itself', () => {
    const fed = step(fromPicture('t > * . .'));
    expectPicture(fed, 't o > . .');
    expect(fed.events).toEqual([{ name: 'foodEaten', player: 0, at: { x: 2, y: 0 }, points: 1 }]);
    expect(snakeGame.status(fed.state).scores).toEqual([1]);
    expectPicture(step(fed.state), '. t o > .');
  });

  it('adds to the growth owed, which is paid one segment a move', () => {
    const game = fromPicture('> * * . . . . . . .', { growth: 3 });
    expectPicture(wait(game, 6), 't o o o o o > . . .');
    expectPicture(wait(game, 7), '. t o o o o o > . .');
  });

  it('is replaced on a free cell', () => {
    const fed = step(fromPicture('t > * .', { food: 1 }));
    expectPicture(fed, 't o > *');
    expect(eventNames(fed)).toEqual(['foodEaten', 'foodSpawned']);
  });

  it('waits for a free cell when there are too few', () => {
    const fed = step(fromPicture('t > * * .', { food: 10 }));
    expectPicture(fed, 't o > * *');
    expectPicture(step(fromPicture('t > . #', { food: 10 })), '* t > #');
  });

  it('wins the game by covering every cell that is not a wall', () => {
    const { state } = step(fromPicture('# t o\n* < o', { food: 1 }));
    expect(state.outcome).toEqual({ result: 'won', winner: 0, cause: 'filled' });
  });

  it('takes 2 ms off an accelerating tick, down to 40, and never slows a faster one', () => {
    const after = (eaten: number, tick: number, accelerate = true) =>
      snakeGame.interval({ ...snakeGame.start({ ...CLASSIC, tick, accelerate }, 1), eaten });
    expect([after(0, 125), after(3, 125), after(99, 125)]).toEqual([125, 119, 40]);
    expect([after(9, 25), after(9, 125, false)]).toEqual([25, 125]);
  });
});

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

describe('portals', () => {
  it('let the head out of the other half of the pair, for one food', () => {
    const through = step(fromPicture('t > 1 2\n1 . . 2'));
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

describe('poison', () => {
  it('costs two points and three segments', () => {
    const sick = step(withSnake(fromPicture('t o o o > !'), { score: 5 }));
    expectPicture(sick, '. . . . t >');
    expect(sick.state.snakes[0]!.score).toBe(3);
  });

  it('costs no more than down to 0 and 1', () => {
    const sick = step(withSnake(fromPicture('t > !'), { score: 1 }));
    expectPicture(sick, '. . >');
    expect(sick.state.snakes[0]!.score).toBe(0);
  });

  it('is kept at one on the board', () => {
    const { state } = step(fromPicture(`> ! . . . . . . . *${ROOM}`, { poison: true, food: 1 }));
    expect(foodsOf(state, 'poison').length).toBe(1);
  });

  it('gives up the last free cell to food', () => {
    expectPicture(step(fromPicture('t > * !', { poison: true, food: 1 })), 't o > *');
  });
});
