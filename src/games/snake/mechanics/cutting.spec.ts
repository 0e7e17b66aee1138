import { eventNames } from '@engine/testing/pictures';
import { boardAgrees } from '../testing/board-agrees';
import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, step, withSnake } from '../testing/picture';

const ON = { crash: 'cut' } as const;
const ABOUT_TO_BITE = `
  t o o o o o
  . . . . ^ o`;

describe('cutting', () => {
  it('takes off the rest of the body at a bite, with a point for each segment', () => {
    const bitten = step(withSnake(fromPicture(ABOUT_TO_BITE, ON), { score: 7 }));
    expectPicture(bitten, '. . . . ^ t\n. . . . o o');
    expect(bitten.events).toEqual([jasmine.objectContaining({ name: 'tailCut', pointsLost: 4 })]);
    expect(bitten.state.snakes[0]!.score).toBe(3);
    boardAgrees(bitten.state);
  });

  it('takes the same share of the points where a food gives several segments', () => {
    const { state } = step(withSnake(fromPicture(ABOUT_TO_BITE, ON), { score: 2 }));
    expect(state.snakes[0]!.score).toBe(1);
  });

  it('spares a tail that leaves in time, but not one that stays to grow', () => {
    const ring = fromPicture('t o\n^ o\n. .', ON);
    expect(eventNames(step(ring))).toEqual([]);
    expect(eventNames(step(withSnake(ring, { toGrow: 1 })))).toEqual(['tailCut']);
  });

  it('bites across a wrapping edge', () => {
    const bitten = step(fromPicture('o o o > \nt . . .', { ...ON, edges: 'wrap' }));
    expectPicture(bitten, '> t o o\n. . . .');
  });

  it('leaves the edge, walls and rivals fatal', () => {
    const causes = ['. t >', 't > # .', '. v . .\ny x E .'].map(
      (picture) => step(fromPicture(picture, ON)).state.outcome?.cause,
    );
    expect(causes).toEqual(['edge', 'wall', 'snake']);
  });

  it('does not count a gap as a bite', () => {
    const picture = '. . . . . .\nt o o o o o\n. . . < o o';
    const { state } = step(fromPicture(picture, { ...ON, gaps: true }));
    expect(eventNames(step(state, 'up'))).toEqual(['turned', 'gapPassed']);
  });

  it('is a computer player’s last resort', () => {
    const picture = '. . . . * . .\nt o o o o o o\n. . . . < o o\n. . . . . . .';
    expect(choiceOf('medium', fromPicture(picture, ON))).not.toBe('up');
    expect(choiceOf('medium', fromPicture('t o o o o o\n. . # < o o', ON))).toBe('up');
  });
});
