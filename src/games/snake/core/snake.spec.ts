import { snakeGame } from '../snake-game';
import { expectPicture, fromPicture, step, withSnake } from '../testing/picture';
import { segmentAt } from './cell';

describe('two snakes with one owner', () => {
  const twins = (picture: string) =>
    withSnake(fromPicture(picture, { players: 1 }), { owner: 0 }, 1);

  it('both obey that player, and their heads are drawn as that player’s', () => {
    const { state } = step(twins('. . . .\n> . E .'), 'up');
    expectPicture({ state }, '^ . ^ .\n. . . .');
    expect(segmentAt(state.board, { x: 2, y: 0 }).owner).toBe(0);
  });

  it('eat for one score', () => {
    const { state, events } = step(twins('> * .\nE * .'));
    expect(snakeGame.status(state).scores).toEqual([2]);
    expect(events.map((event) => 'player' in event && event.player)).toEqual([0, 0]);
  });

  it('lose the game when either crashes', () => {
    const { outcome } = step(twins('> . .\nE # .')).state;
    expect(outcome).toEqual({ result: 'lost', winner: null, cause: 'wall' });
  });
});
