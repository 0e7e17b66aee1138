import { DIRECTIONS, moved } from '@engine/geometry';
import { eventNames } from '@engine/testing/pictures';
import * as fc from 'fast-check';
import { openWays } from '../core/reach';
import { headOf } from '../core/snake';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import {
  expectPicture,
  fromPicture,
  rulesIn,
  step,
  turn,
  underWay,
  version1,
  wait,
} from '../testing/picture';
import { MAZE } from './shared/maze-walls';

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
    const { state } = step(underWay(stopping('. # .\nt > .\n. . .')), 'up', 'left');
    expectPicture(step(state), '. # .\nt ^ .\n. . .');
    expect(state.snakes[0]!.turns).toEqual([]);
  });

  describe('and is a single segment', () => {
    const corner = () => underWay(stopping('. # .\n. > #\n. . .'));

    it('goes back the way that it came, whether the key comes before or after it stops', () => {
      expectPicture(step(step(corner(), 'up').state, 'left'), '. # .\n< . #\n. . .');
      expectPicture(step(step(corner(), 'up', 'left').state), '. # .\n< . #\n. . .');
    });

    it('is not boxed in by a dead end', () => {
      expect(step(stopping('. > #')).state.outcome).toBeNull();
    });

    it('could not go back in version 1', () => {
      const { state } = version1.step(corner(), [turn('up')]);
      expectPicture(version1.step(state, [turn('left')]), '. # .\n. ^ #\n. . .');
    });
  });

  it('goes left after Up in the cross', () => {
    const start = snakeGame.start({ ...CLASSIC, maze: 'cross', crash: 'stop' }, 1);
    const { x, y } = headOf(start.snakes[0]!);
    expect(snakeGame.begins(start, turn('up'))).toBeFalse();
    expect(headOf(step(start, 'up', 'left').state.snakes[0]!)).toEqual({ x: x - 1, y });
  });

  it('takes every key to a free cell once it has stopped, in any maze', () => {
    let tried = 0;
    const keys = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 40, maxLength: 40 });
    const property = fc.property(
      fc.constantFrom(...MAZE.options),
      fc.nat(),
      keys,
      (maze, seed, presses) => {
        let state = snakeGame.start(
          { ...CLASSIC, width: 10, height: 10, maze, crash: 'stop' },
          seed,
        );
        for (const key of presses) {
          ({ state } = step(state, key));
          const snake = state.snakes[0]!;
          if (!snake.stopped) continue;
          for (const way of openWays(state.board, rulesIn(state), headOf(snake))) {
            expect(headOf(step(state, way).state.snakes[0]!)).toEqual(moved(headOf(snake), way));
            tried++;
          }
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(tried).toBeGreaterThan(500);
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
