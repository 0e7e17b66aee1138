import { eventNames } from '@engine/testing/pictures';
import { expectPicture, fromPicture, step, wait, withSnake } from '../testing/picture';

describe('a moving snake', () => {
  const LOOP = `
    . . . .
    . t < .
    . o o .`;

  it('dies at each edge, and the event marks the place', () => {
    const edges = {
      '^': { x: 0, y: -1 },
      '>': { x: 1, y: 0 },
      v: { x: 0, y: 1 },
      '<': { x: -1, y: 0 },
    };
    for (const [head, at] of Object.entries(edges)) {
      const { state, events } = step(fromPicture(head));
      expect(events).toEqual([{ name: 'wallCollision', player: 0, at }]);
      expect(state.snakes[0]!.crash).toBe('edge');
    }
  });

  it('dies against a wall, and stays whole on the board', () => {
    const crashed = step(fromPicture('. t o > #'));
    expectPicture(crashed, '. t o > #');
    expect(eventNames(crashed)).toEqual(['wallCollision']);
    expect(crashed.state.outcome).toEqual({ result: 'lost', winner: null, cause: 'wall' });
  });

  it('dies against its own body, and stays whole on the board', () => {
    const picture = `
      t o < .
      . o o .`;
    const crashed = step(fromPicture(picture));
    expectPicture(crashed, picture);
    expect(crashed.events).toEqual([{ name: 'selfCollision', player: 0, at: { x: 1, y: 0 } }]);
    expect(crashed.state.outcome?.cause).toBe('self');
  });

  it('may enter the cell that its tail is leaving', () => {
    expectPicture(
      step(fromPicture(LOOP)),
      `
      . . . .
      . < o .
      . t o .`,
    );
  });

  it('finds its tail solid while growth is owed', () => {
    expect(eventNames(step(withSnake(fromPicture(LOOP), { toGrow: 1 })))).toEqual([
      'selfCollision',
    ]);
  });

  it('comes out at the far side where edges wrap', () => {
    expectPicture(wait(fromPicture('. . t o >', { edges: 'wrap' }), 2), 'o > . . t');
    expectPicture(step(fromPicture('^\nt\n.', { edges: 'wrap' })), 't\n.\n^');
  });

  it('does nothing more once the game is over', () => {
    const { state } = step(fromPicture('. t >'));
    expect(step(state, 'up').state).toBe(state);
  });
});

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
