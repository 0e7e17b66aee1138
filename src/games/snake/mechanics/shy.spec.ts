import { dressed, mealsOfBot, namesIn, solidOn } from '../testing/dressed-food';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

const ON = { shy: true };

describe('shy food', () => {
  it('stays while no head is within three steps', () => {
    const far = wait(fromPicture('> . . . . . * .', ON), 2);
    expectPicture(far, '. . > . . . * .');
    expect(far.state.foods[0]!.isStartled).toBeUndefined();
  });

  it('is startled for a tick and steps away on the next, so a snake gains on it', () => {
    const start = fromPicture('> . . . * . . .', ON);
    expect(step(start).state.foods[0]!.isStartled).toBeTrue();
    expectPicture(wait(start, 2), '. . > . . * . .');
    expect(namesIn(wait(start, 2))).toEqual(['foodFled']);
    expectPicture(wait(start, 4), '. . . . > . * .');
  });

  it('dodges aside at the edge, and is caught in a corner', () => {
    expectPicture(wait(fromPicture('> . . . *\n. . . . .', ON), 2), '. . > . .\n. . . . *');
    expect(wait(fromPicture('> . . . *', ON), 4).state.eaten).toBe(1);
  });

  it('flees across a wrapping edge', () => {
    const start = fromPicture('. . . > . . . *', { ...ON, edges: 'wrap' });
    expectPicture(wait(start, 2), '* . . . . > . .');
  });

  it('does not run from one head toward another', () => {
    expectPicture(wait(fromPicture('> . . . * . . . W', ON), 2), '. . > . * . W . .');
  });

  it('takes the bonus along, and leaves poison where it is', () => {
    expectPicture(wait(fromPicture('> . . . $ .', ON), 2), '. . > . . $');
    expectPicture(wait(fromPicture('> . . . ! .', ON), 2), '. . > . ! .');
  });

  it('leaves a shell behind through an open side, and cannot leave through a solid one', () => {
    const start = fromPicture('> . . . * .', { ...ON, shells: true });
    const out = wait(dressed(start, 'food', solidOn('up')), 2);
    expect(out.state.foods).toEqual([{ kind: 'food', at: { x: 5, y: 0 } }]);
    expect(namesIn(out)).toEqual(['shellBroken', 'foodFled']);
    expectPicture(wait(dressed(start, 'food', solidOn('right')), 2), '. . > . * .');
  });

  it('is caught by a computer player', () => {
    expect(mealsOfBot(ON)).toBeGreaterThan(7);
  });
});
