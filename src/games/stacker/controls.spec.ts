import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { SHAPES } from './pieces';
import { stacker } from './stacker';
import { TAP_LEFT, dealt, expectPicture, fromPicture, play } from './testing/pictures';
import type { StackerStep, StackerInput, StackerState } from './types';

const start = dealt('T');
const columnsMoved = ({ state }: StackerStep) => state.active.piece.x - start.active.piece.x;
const rowsFallen = ({ state }: StackerStep) => state.active.piece.y - start.active.piece.y;

/** The ticks in which the piece moves sideways, if the first tick has these inputs. */
function ticksOfMoves(from: StackerState, inputs: StackerInput[]) {
  const column = (ticks: number) => play(from, inputs, ticks).state.active.piece.x;
  return range(16).filter(
    (tick) => column(tick) !== (tick ? column(tick - 1) : from.active.piece.x),
  );
}

describe("Stacker's controls", () => {
  describe('left and right', () => {
    it('move one cell for a tap, even one within a single tick', () => {
      expect(columnsMoved(play(start, TAP_LEFT, 30))).toBe(-1);
      expect(columnsMoved(play(start, 'right', 8, 'releaseRight', 30))).toBe(1);
    });

    it('repeat after 10 ticks, then every 2', () => {
      expect(ticksOfMoves(start, ['right'])).toEqual([0, 10, 12, 14]);
    });

    it("take no notice of the keyboard's own repeat", () => {
      expect(columnsMoved(play(start, 'right', 'right', 'right'))).toBe(1);
    });

    it('obey the later key while both are held, and the other once that is let go', () => {
      const both = play(start, 'left', 5, 'right', 10);
      expect(columnsMoved(both)).toBe(1);
      expect(ticksOfMoves(both.state, ['releaseRight'])).toEqual([10, 12, 14]);
    });

    it('keep repeating when the earlier key is let go', () => {
      const both = play(start, 'left', 'right', 9).state;
      expect(ticksOfMoves(both, ['releaseLeft'])).toEqual([0, 2, 4, 6]);
    });

    it('stop at a wall and at the stack', () => {
      const boxed = fromPicture(`
        O O . . . . . . . .
        O O # . . . . . . .`);
      const pushed = play(boxed, TAP_LEFT, 'right');
      expect(pushed.state.active.piece).toEqual(boxed.active.piece);
      expect(pushed.events).toEqual([]);
    });
  });

  it('lets go of every key at a pause', () => {
    const paused = play(start, ['left', 'down'], [...stacker.inputsOnPause!], 20);
    expect([columnsMoved(paused), rowsFallen(paused)]).toEqual([-1, 1]);
  });

  it('turns right and left', () => {
    const state = fromPicture(`
      . . . . T . . . . .
      . . . T T T . . . .
      . . . . . . . . . .`);
    expectPicture(
      play(state, 'turnRight').state,
      `. . . . T . . . . .
       . . . . T T . . . .
       . . . . T . . . . .`,
    );
    expectPicture(
      play(state, 'turnLeft').state,
      `. . . . T . . . . .
       . . . T T . . . . .
       . . . . T . . . . .`,
    );
  });

  describe('a half turn', () => {
    it('equals two quarter turns in the open, for every shape and rotation', () => {
      for (const shape of SHAPES) {
        for (const turns of range(4)) {
          const from = play(
            dealt(shape),
            130,
            range(turns).map(() => 'turnLeft'),
          ).state;
          const twice = play(from, ['turnRight', 'turnRight']).state;
          expect(play(from, 'halfTurn').state.active.piece).toEqual(twice.active.piece);
        }
      }
    });

    it('kicks up off the floor', () => {
      const state = fromPicture(`
        . . . . T . . . . .
        . . . T T T . . . .`);
      expectPicture(
        play(state, 'halfTurn').state,
        `. . . T T T . . . .
         . . . . T . . . . .`,
      );
    });

    it('kicks away from either wall, and keeps its columns', () => {
      const state = fromPicture(`
        L . . . . . . . . .
        L . . . . . . . . .
        L L . . . . . . . .`);
      expectPicture(
        play(state, 'halfTurn').state,
        `L L . . . . . . . .
         . L . . . . . . . .
         . L . . . . . . . .`,
      );
      const right = play(start, 'turnLeft', 'right', 30, 'releaseRight').state;
      expect(play(right, 'halfTurn').state.active.piece.x).toBe(right.active.piece.x - 1);
    });

    it('is refused where no kick fits', () => {
      const state = fromPicture(`
        . # # # # # # # # #
        # # # # T # # # # .
        . # # T T T # # # #`);
      expect(play(state, 'halfTurn').events).toEqual([]);
    });
  });

  describe('a soft drop', () => {
    it('goes one row for a tap', () => {
      expect(rowsFallen(play(start, ['down', 'releaseDown'], 30))).toBe(1);
    });

    it('goes twenty times as fast as gravity while held, for 1 point a cell', () => {
      const dropped = play(start, 'down', 29);
      expect(rowsFallen(dropped)).toBe(11);
      expect(dropped.state.tally.score).toBe(11);
    });

    it('neither locks the piece nor scores on the floor', () => {
      const dropped = play(start, 'down', 60, 'releaseDown', 'down');
      expect(dropped.state.tally.score).toBe(18);
      expect(eventNames(dropped)).not.toContain('pieceLocked');
    });
  });

  describe('a hard drop', () => {
    it('locks the piece at once, for 2 points a cell', () => {
      const { state, events } = play(start, 'drop');
      expect(events).toEqual([
        { name: 'pieceDropped', at: { x: 4, y: 19 }, rows: 18 },
        { name: 'pieceLocked', at: { x: 4, y: 19 } },
      ]);
      expect(state.tally.score).toBe(36);
    });

    it('comes after the inputs before it in the same tick', () => {
      const { events } = play(start, [...TAP_LEFT, ...TAP_LEFT, 'drop']);
      expect(events.at(-1)).toEqual({ name: 'pieceLocked', at: { x: 2, y: 19 } });
    });
  });
});
