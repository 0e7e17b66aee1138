import { segmentAt } from '../../core/cell';
import { traceBody } from '../../core/forecast';
import { snakeGame } from '../../snake-game';
import { boardAgrees } from '../../testing/board-agrees';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../../testing/picture';

const ABOUT_TO_CROSS = `
  . . . . . .
  . . . . . .
  t o o o o .
  . . ^ o o .`;

describe('snakes that overlap', () => {
  const start = fromPicture(ABOUT_TO_CROSS, { crash: 'pass' });

  it('show the head on top, and keep what it covers in the view', () => {
    const { state } = step(start);
    const [covered] = snakeGame.view(state).snakes[0]!.covered!;
    expect(segmentAt(state.board, { x: 2, y: 2 }).exited).toBe('up');
    expect(covered).toEqual(jasmine.objectContaining({ at: { x: 2, y: 2 }, index: 6 }));
  });

  it('leave the upper segment in its cell when the tail goes from under it', () => {
    const crossed = wait(start, 3);
    expectPicture(
      crossed,
      `. . ^ . . .
       . . o . . .
       . . o t o .
       . . o o o .`,
    );
    expect('covered' in crossed.state.snakes[0]!).toBeFalse();
  });

  it('can be traced from the tail through a crossing', () => {
    const { state } = step(start);
    const traced = traceBody(rulesIn(state).terrain, state.board, snakeGame.view(state).snakes[0]!);
    expect(traced).toEqual(state.snakes[0]!.body.toReversed());
  });

  it('stay whole when poison takes the lower segment', () => {
    const picture = `
      * . . . ! . .
      t o o o o o o
      . . . . ^ o o`;
    const { state } = wait(fromPicture(picture, { crash: 'pass', poison: true }), 2);
    boardAgrees(state);
    expect(state.snakes[0]!.body.length).toBe(7);
    expect(state.snakes[0]!.covered).toBeUndefined();
  });

  it('keep the way that they went through a portal', () => {
    const picture = `
      t o > 1 .
      . . . . .
      1 . . . .`;
    const { board } = wait(fromPicture(picture, { crash: 'pass', portals: true }), 2).state;
    expect(segmentAt(board, { x: 2, y: 0 }).exited).toBe('right');
    expect(segmentAt(board, { x: 0, y: 2 }).entered).toBe('right');
  });
});
