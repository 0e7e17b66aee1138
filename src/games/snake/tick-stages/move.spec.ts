import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { withFloor } from '../core/board';
import { FLOOR_MASK, floorKind, pointing } from '../core/floor';
import { expectPicture, fromPicture, step, withSnake } from '../testing/picture';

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

  it('leaves the floor as it was', () => {
    const [cell, floor] = [{ x: 2, y: 0 }, pointing(floorKind(63), 'left')];
    const start = fromPicture('t > * . . . .');
    let state = { ...start, board: withFloor(start.board, cell, floor) };
    const floors = range(4).map(() => {
      ({ state } = step(state));
      return cellAt(state.board, cell)! & FLOOR_MASK;
    });
    expect(floors).toEqual([floor, floor, floor, floor]);
    expect(cellAt(state.board, cell)).toBe(floor);
  });

  it('stands for one tick when it rests, with its turns kept and its tail solid', () => {
    const rested = step(withSnake(fromPicture('. . . .\nt > . .'), { resting: true }), 'up');
    expectPicture(rested, '. . . .\nt > . .');
    expectPicture(step(rested.state), '. ^ . .\n. t . .');
    const followed = step(withSnake(fromPicture('x E t > .'), { resting: true }));
    expect(followed.state.snakes[1]!.crash).toBe('snake');
  });

  it('makes a forced move before its queued turn', () => {
    const forced = step(withSnake(fromPicture('. . .\nt > .'), { forced: 'up' }), 'left');
    expectPicture(forced, '. ^ .\n. t .');
    expectPicture(step(forced.state), '< t .\n. . .');
  });

  it('does nothing more once the game is over', () => {
    const { state } = step(fromPicture('. t >'));
    expect(step(state, 'up').state).toBe(state);
  });
});
