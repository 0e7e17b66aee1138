import type { Direction } from '@engine/geometry';
import { range } from '@engine/lists';
import { withFloor } from '../../core/board';
import { clashesIn } from '../../core/clashes';
import { pointing } from '../../core/floor';
import type { SnakeInput, SnakeState } from '../../core/state';
import { Opponent } from '../../opponents/opponent';
import { CLASSIC } from '../../presets';
import { snakeGame } from '../../snake-game';
import { expectPicture, fromPicture, rulesIn, step } from '../../testing/picture';
import { MECHANICS } from '../all-mechanics';
import { ARROW } from '../arrows';

const ON = { turnbased: true };
const UNDO: SnakeInput = { type: 'undo' };
const GIVE_UP: SnakeInput = { type: 'giveUp' };

const play = (start: SnakeState, ...keys: (Direction | SnakeInput)[]) =>
  keys.reduce((state, key) => step(state, key).state, start);
const withoutPast = (state: SnakeState) => ({ ...state, turnBased: undefined });

describe('a turn-based game', () => {
  it('has no clock, and moves one cell for each key, straight on too', () => {
    const start = fromPicture('t > . . .', ON);
    expect(snakeGame.interval(start)).toBeNull();
    expect(step(start).state).toBe(start);
    expectPicture({ state: play(start, 'right', 'right') }, '. . t > .');
  });

  it('refuses the edge, a wall, its own body and the way back, and counts no move', () => {
    const start = fromPicture(
      `
      . # . .
      < o . .
      o o . .
      t . . .`,
      ON,
    );
    for (const way of ['left', 'down', 'right'] as const) {
      const { state, events } = step(start, way);
      expect(state).withContext(way).toBe(start);
      expect(events).toEqual([{ name: 'moveRefused', player: 0, at: { x: 0, y: 1 } }]);
    }
    const above = play(start, 'up');
    expect(above).not.toBe(start);
    expect(play(above, 'right')).toBe(above);
  });

  it('crosses a wrapping edge, and can fill the board', () => {
    const { outcome } = play(fromPicture('* t o >', { ...ON, edges: 'wrap' }), 'right');
    expect(outcome?.cause).toBe('filled');
  });

  it('undoes every move back to the start, meals and all', () => {
    const settings = { ...CLASSIC, ...ON, width: 10, height: 10, poison: true };
    const states = [snakeGame.start(settings, 3)];
    const bot = new Opponent(rulesIn(states[0]!), 0, 'medium');
    for (const index of range(40)) {
      states.push(play(states[index]!, ...bot.decide(snakeGame.view(states[index]!))));
    }
    expect(states.at(-1)!.eaten).toBeGreaterThan(2);

    let state = states.pop()!;
    for (const before of states.toReversed()) {
      state = play(state, UNDO);
      expect(withoutPast(state)).toEqual(withoutPast(before));
    }
    expect(play(state, UNDO)).toBe(state);
  });

  describe('where the floor steers', () => {
    function withArrow(picture: string) {
      const start = fromPicture(picture, { ...ON, arrows: true });
      return {
        ...start,
        board: withFloor(start.board, { x: 1, y: 0 }, pointing(ARROW.cell, 'down')),
      };
    }

    it('takes the forced step by the clock, and undoes both as one move', () => {
      const start = withArrow('> .\n. .\n. .');
      const entered = play(start, 'right');
      expect(snakeGame.interval(entered)).toBe(CLASSIC.tick);
      const carried = step(entered).state;
      expectPicture({ state: carried }, '. .\n. v\n. .');
      expect(snakeGame.interval(carried)).toBeNull();
      expect(withoutPast(play(carried, UNDO))).toEqual(withoutPast(start));
    });

    it('refuses a move whose forced step would be fatal', () => {
      const start = withArrow(`
        ^ . .
        o o .
        . o t`);
      const growing = { ...start, snakes: [{ ...start.snakes[0]!, toGrow: 2 }] };
      expect(play(growing, 'right')).toBe(growing);
    });
  });

  it('can be given up only when no move is left, and an undo is a way out', () => {
    const start = fromPicture('t > . #', ON);
    expect(play(start, GIVE_UP)).toBe(start);
    const stuck = play(start, 'right');
    expect(snakeGame.view(stuck).turnBased).toEqual({ canUndo: true, isStuck: true });
    expect(play(stuck, GIVE_UP).outcome).toEqual({ result: 'lost', winner: null, cause: 'gaveUp' });
    expect(snakeGame.view(play(stuck, UNDO)).turnBased).toEqual({ canUndo: false, isStuck: false });
  });

  it('is for one snake only', () => {
    expect(clashesIn({ ...CLASSIC, ...ON, opponents: 1 }, MECHANICS)).toEqual([
      { code: 'cannotJoin', setting: 'turnbased', mechanic: 'turnbased', other: 'rivals' },
    ]);
  });
});
