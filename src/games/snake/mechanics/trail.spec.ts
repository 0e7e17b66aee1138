import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

const ON = { trail: true };

describe('a trail', () => {
  it('keeps the tail where it is, food or no food', () => {
    const laid = wait(fromPicture('> . * . .', ON), 3);
    expectPicture(laid, 't o o > .');
    expect(laid.state.snakes[0]!.score).toBe(1);
  });

  it('is fatal at its very end, across a wrapping edge too', () => {
    const { state } = wait(fromPicture('> . .\n. . .', { ...ON, edges: 'wrap' }), 3);
    expect(state.outcome?.cause).toBe('self');
  });

  it('moves the food that it cuts off', () => {
    const picture = `
      * . t #
      . . v .
      . . . #`;
    const { state } = step(fromPicture(picture, { ...ON, food: 1 }), 'right');
    expect(state.foods).toEqual([]);
    const wider = fromPicture('* t . . .\n. v . . .\n# . . . .', { ...ON, food: 1 });
    expect(step(wider).state.foods[0]!.at.x).toBeGreaterThan(1);
  });

  it('seals nothing off where it has gaps', () => {
    const start = fromPicture('* t . . .\n. v . . .\n# . . . .', { ...ON, gaps: true });
    expect(step(start).state.foods.length).toBe(1);
  });

  it('wins by covering the board', () => {
    expect(wait(fromPicture('> . .', ON), 2).state.outcome?.result).toBe('won');
  });

  it('is light cycles with a rival', () => {
    const picture = `
      . . > . . . .
      . . . . . . .
      . . N . . . .`;
    expect(wait(fromPicture(picture, ON), 2).state.outcome?.winner).toBe(0);
    expect(step(fromPicture('> . W .', ON)).state.outcome?.result).toBe('tie');
  });

  it('keeps a computer player out of a pocket that a moving tail would open', () => {
    const picture = `
      t o o . . . .
      * . v . . . .
      # # # . . . .`;
    expect(choiceOf('medium', fromPicture(picture))).toBe('left');
    expect(choiceOf('medium', fromPicture(picture, ON))).toBe('right');
  });
});
