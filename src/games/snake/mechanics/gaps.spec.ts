import { eventNames } from '@engine/testing/pictures';
import { boardAgrees } from '../testing/board-agrees';
import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

const ON = { gaps: true };

describe('gaps', () => {
  it('are every second segment, and stay where they were laid', () => {
    const start = fromPicture('t o o o o > . . .', ON);
    expectPicture(wait(start, 1), '. : o : o : > . .');
    expectPicture(wait(start, 2), '. . t : o : o > .');
  });

  it('let a head through its own body', () => {
    const { state } = step(fromPicture('. . . . . .\nt o o o o o\n. . . < o o', ON));
    const through = step(state, 'up');
    expect(eventNames(through)).toEqual(['turned', 'gapPassed']);
    expectPicture(through, '. . . . . .\n. . ^ o : o\n. . o : o :');
    boardAgrees(through.state);
  });

  it('leave the segments between them solid', () => {
    const { state } = step(fromPicture('t o o o o o\n. . . < o o', ON));
    expect(step(state, 'up').state.outcome?.cause).toBe('self');
  });

  it('let a head through a rival, and over the edge where that wraps', () => {
    const picture = `
      y x x x E . .
      . . . . . . .
      . . . v . . .
      . . . . . . .`;
    const start = fromPicture(picture, { ...ON, edges: 'wrap' });
    const { state } = wait(start, 2);
    expect(state.outcome).toBeNull();
    expect(state.snakes[1]!.covered?.map(({ at }) => at)).toEqual([{ x: 3, y: 0 }]);
  });

  it('do not keep two heads that enter the same one from meeting', () => {
    const picture = `
      . . . S . . .
      . . . . . . .
      t o o o o o o
      . . . . < o o`;
    const { outcome } = step(step(fromPicture(picture, ON)).state, 'up').state;
    expect(outcome).toEqual({ result: 'tie', winner: null, cause: 'headOn' });
  });

  it('are a way out where a crash only stops a snake', () => {
    const picture = '. . . . . .\nt o o o o o\n. # . < o o';
    expect(step(fromPicture(picture, { ...ON, crash: 'stop' })).state.outcome).toBeNull();
  });

  it('are a short cut for a computer player', () => {
    const picture = '. . . . * . . .\nt o o o o o o o\n. . . . . < o o\n. . . . . . . .';
    expect(choiceOf('hard', step(fromPicture(picture, ON)).state)).toBe('up');
  });
});
