import { eventNames } from '@engine/testing/pictures';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

describe('a snake that stops in place of dying', () => {
  const stopping = (picture: string) => fromPicture(picture, { crash: 'stop' });
  const blocked = () =>
    step(
      stopping(`
        . . # .
        t o > #
        . . . .
        . . . .`),
    );

  it('stands against a brick, and says so once', () => {
    expect(eventNames(blocked())).toEqual(['blocked']);
    const later = wait(blocked().state, 5);
    expect(later.events).toEqual([]);
    expect(later.state.snakes[0]!.stopped).toBeTrue();
    expect(later.state.outcome).toBeNull();
  });

  it('stands against its own tail too', () => {
    const picture = `
      . . . .
      . t < .
      . o o .`;
    expectPicture(step(stopping(picture)), picture);
  });

  it('moves again when steered to a free cell, even one opposite to a blocked turn', () => {
    const facingUp = step(blocked().state, 'up').state;
    expectPicture(
      step(facingUp, 'down'),
      `
      . . # .
      . t o #
      . . v .
      . . . .`,
    );
  });

  it('heeds only the latest key while it stands', () => {
    const { state } = step(blocked().state, 'up', 'right', 'down');
    expect(state.snakes[0]).toEqual(
      jasmine.objectContaining({ direction: 'down', turns: [], stopped: false }),
    );
  });

  it('never reverses through a turn that was blocked', () => {
    const { state } = step(stopping('. # .\n. > .\n. . .'), 'up', 'left');
    expect(step(state).state.snakes[0]!.body).toEqual([{ x: 1, y: 1 }]);
  });

  it('loses when no direction is open', () => {
    const trapped = step(
      stopping(`
        . . # .
        t > . #
        . . # .`),
    );
    expect(eventNames(trapped)).toEqual(['trapped']);
    expect(trapped.state.outcome).toEqual({ result: 'lost', winner: null, cause: 'trapped' });
  });
});
