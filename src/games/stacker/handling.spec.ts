import { cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import * as v from 'valibot';
import { DEFAULT_HANDLING, type Handling } from './handling';
import { LOCK_DELAY_TICKS } from './lock-delay';
import { cellsOf } from './pieces';
import { stacker } from './stacker';
import { TAP_LEFT, dealt, expectPicture, fromPicture, play } from './testing/pictures';
import type { StackerState, StackerStep } from './types';
import { isResting } from './well';

const handled = (change: Partial<Handling>, state = dealt('T')): StackerState => ({
  ...state,
  handling: { ...DEFAULT_HANDLING, ...change },
});
const leftmost = ({ state }: StackerStep) =>
  Math.min(...cellsOf(state.active.piece).map(({ x }) => x));
const rowsFallen = ({ state }: StackerStep) => state.active.piece.y - dealt('T').active.piece.y;

describe("Stacker's handling", () => {
  it('leaves no trace in the state while it is left out', () => {
    expect(Object.keys(stacker.start({ handling: undefined }, 1))).not.toContain('handling');
  });

  it('refuses values outside its ranges', () => {
    const wrong = [{ repeatDelay: 0 }, { repeatDelay: 2.5 }, { repeatRate: 6 }, { softDrop: 0 }];
    const accepts = (change: object) =>
      v.is(stacker.settingsSchema, { handling: { ...DEFAULT_HANDLING, ...change } });
    expect([{}, ...wrong].filter(accepts)).toEqual([{}]);
  });

  it('repeats after its delay, at its rate', () => {
    const start = handled({ repeatDelay: 4, repeatRate: 3 });
    const columns = range(8).map((ticks) => leftmost(play(start, 'left', ticks)));
    expect(columns).toEqual([2, 2, 2, 2, 1, 1, 1, 0]);
  });

  it('moves one cell for a nudge, however instant it is', () => {
    const start = handled({ repeatDelay: 1, repeatRate: 0, softDrop: 'instant' });
    const nudged = play(start, 'nudgeRight', 'nudgeRight', 'nudgeLeft', 'nudgeDown', 20);
    expect([leftmost(nudged), rowsFallen(nudged), nudged.state.tally.score]).toEqual([4, 1, 1]);
  });

  describe('with an instant repeat', () => {
    const instant = { repeatDelay: 3, repeatRate: 0 };
    const atTheWall = play(handled(instant), 'left', 3).state;

    it('goes to the wall in the tick in which the delay ends, and one cell for a tap', () => {
      const columns = range(4).map((ticks) => leftmost(play(handled(instant), 'left', ticks)));
      expect(columns).toEqual([2, 2, 2, 0]);
      expect(leftmost(play(handled(instant), TAP_LEFT, 9))).toBe(2);
    });

    it('takes a turned piece back to the wall before a drop in the same tick', () => {
      const { well } = play(atTheWall, ['turnRight', 'drop']).state;
      expect(cellsWhere(well, Boolean).map(({ x }) => x)).toEqual([0, 0, 1, 0]);
    });

    it('shows a new piece at the wall in its first tick, however it came', () => {
      const landed = play(atTheWall, 'down', 60).state;
      const locked = play(landed, LOCK_DELAY_TICKS - landed.active.delay.ticks);
      expect(eventNames(locked)).toContain('pieceLocked');
      const steps = [locked, play(atTheWall, 'drop'), play(atTheWall, 'hold')];
      expect(steps.map(leftmost)).toEqual([0, 0, 0]);
    });

    it('stops at the stack, and is one move for the lock delay', () => {
      const start = fromPicture(`
        O O . . . . . . . .
        O O . . . . . . # .`);
      const slid = play(handled(instant, start), 5, 'right', 3);
      expect(leftmost(slid)).toBe(6);
      expect(slid.state.active.delay.restarts).toBe(2);
    });

    it('steps back one cell for a tap the other way', () => {
      expect(leftmost(play(atTheWall, 'right', 'releaseAll', 9))).toBe(1);
    });
  });

  describe('its soft drop', () => {
    it('is as many times faster as it says', () => {
      const rows = ([5, 30] as const).map((softDrop) =>
        rowsFallen(play(handled({ softDrop }), 'down', 23)),
      );
      expect(rows).toEqual([1 + 2, 1 + 12]);
    });

    it('when instant, lands a piece at a tap, for 1 point a cell, and does not lock it', () => {
      const { state, events } = play(handled({ softDrop: 'instant' }), ['down', 'releaseDown']);
      expect(isResting(state.well, state.active.piece)).toBeTrue();
      expect([state.tally.score, events]).toEqual([18, []]);
    });

    it('tucks a piece under a ledge in one tick, with an instant repeat', () => {
      const ledge = fromPicture(`
        . . # O O . . . . .
        # # # O O . . . . .
        . . . . . . . . . .
        . . . . . . . . . .`);
      const start = handled({ repeatDelay: 1, repeatRate: 0, softDrop: 'instant' }, ledge);
      expectPicture(
        play(start, 'left', 1, 'down').state,
        `# # # . . . . . . .
         O O . . . . . . . .
         O O . . . . . . . .`,
      );
    });
  });
});
