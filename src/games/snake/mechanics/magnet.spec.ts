import { clashesIn } from '../core/clashes';
import { CLASSIC } from '../presets';
import { dressed, namesIn, solidOn } from '../testing/dressed-food';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';
import { MECHANICS } from './all-mechanics';

const ON = { magnet: true };

describe('the magnet', () => {
  it('pulls food that is within three steps, and no other', () => {
    expectPicture(step(fromPicture('> . . . * . *', ON)), '. > . * . . *');
  });

  it('pulls food beside the head into the mouth, and the snake grows on its next move', () => {
    const eaten = step(fromPicture('> . . .\n. * . .', ON));
    expectPicture(eaten, '. > . .\n. . . .');
    expect(eaten.state.snakes[0]!.score).toBe(1);
    expectPicture(step(eaten.state), '. t > .\n. . . .');
  });

  it('feeds a mouth one food a tick', () => {
    expectPicture(step(fromPicture('. * .\n> * .', ON)), '. * .\nt > .');
  });

  it('pulls across a wrapping edge, and not through a wall', () => {
    const wrapping = fromPicture('. * . . . > . .', { ...ON, edges: 'wrap' });
    expectPicture(step(wrapping), '* . . . . . > .');
    expectPicture(step(fromPicture('> . . # *', ON)), '. > . # *');
  });

  it('leaves a food that two heads pull equally', () => {
    expectPicture(step(fromPicture('> . * . W', ON)), '. > * W .');
  });

  it('does not pull poison, and never swallows a portal', () => {
    expectPicture(step(fromPicture('> . . !', ON)), '. > . !');
    const portals = fromPicture('> . . . . .\n. 1 . . . 1', { ...ON, portals: true });
    expectPicture(step(portals), '. > . . . .\n. 1 . . . 1');
  });

  it('pulls food out of a shell only through an open side', () => {
    const start = fromPicture('> . . . * .\n. . . . . .', { ...ON, shells: true });
    expect(namesIn(step(dressed(start, 'food', solidOn('up'))))).toEqual([
      'shellBroken',
      'foodPulled',
    ]);
    expectPicture(wait(dressed(start, 'food', solidOn('left')), 3), '. . . > * .\n. . . . . .');
  });

  it('swallows a key, which opens its chest', () => {
    const start = fromPicture('> . . . . *\n. k . . . .', { ...ON, locks: true });
    const locked = dressed(dressed(start, 'food', { lock: 1 }), 'key', { opens: 1 });
    expect(namesIn(step(locked))).toEqual(['chestOpened', 'keyEaten']);
  });

  it('can fill the board', () => {
    expect(wait(fromPicture('t > *', { ...ON, food: 1 }), 1).state.outcome?.cause).toBe('filled');
  });

  it('cannot join shy food', () => {
    const settings = { ...CLASSIC, ...ON, shy: true };
    expect(clashesIn(settings, MECHANICS)).toEqual([
      { code: 'cannotJoin', setting: 'magnet', mechanic: 'magnet', other: 'shy' },
    ]);
  });
});
