import { foodsOf } from '../core/foods';
import { expectPicture, fromPicture, step, withSnake } from '../testing/picture';

const ROOM = '\n. . . . . . . . . .'.repeat(5);

describe('poison', () => {
  it('costs two points and three segments', () => {
    const sick = step(withSnake(fromPicture('t o o o > !', { poison: true }), { score: 5 }));
    expectPicture(sick, '. . . . t >');
    expect(sick.state.snakes[0]!.score).toBe(3);
  });

  it('costs no more than down to 0 and 1', () => {
    const sick = step(withSnake(fromPicture('t > !', { poison: true }), { score: 1 }));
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
