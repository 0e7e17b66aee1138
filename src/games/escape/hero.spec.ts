import { range } from '@engine/lists';
import { stream } from '@engine/random';
import { eventNames } from '@engine/testing/pictures';
import { escape } from './escape';
import { STEPS } from './steps';
import { expectPicture, fromPicture, play } from './testing/pictures';
import type { EscapeState } from './types';

/** A jump from one position, with each of many generators. */
const jumpsFrom = (state: EscapeState) =>
  range(60).map((seed) => play({ ...state, random: stream(seed) }, 'jump'));

const landingsFrom = (state: EscapeState) =>
  [...new Set(jumpsFrom(state).map((jump) => jump.state.hero.x))].sort();

describe("Escape's hero", () => {
  it('steps in eight directions, or waits', () => {
    const state = fromPicture(`
      . . . . . R
      . @ . . . .
      . . . . . .`);
    const reached = STEPS.map((step) => play(state, step).state.hero);
    expect(reached).toEqual(range(3).flatMap((y) => range(3).map((x) => ({ x, y }))));
  });

  it('is refused a step off the board, which costs no turn', () => {
    const state = fromPicture('@ . . R');
    for (const step of ['left', 'up', 'down', 'upRight'] as const) {
      const refused = play(state, step);
      expect(refused.state).toBe(state);
      expect(refused.events).toEqual([{ name: 'stepRefused', at: state.hero, obstacle: 'edge' }]);
    }
  });

  it('is refused a step onto a robot, which costs no turn', () => {
    const state = fromPicture('. @ R');
    const refused = play(state, 'right');
    expect(refused.state).toBe(state);
    expect(refused.events).toEqual([
      { name: 'stepRefused', at: { x: 2, y: 0 }, obstacle: 'robot' },
    ]);
  });

  it('loses by stepping on garbage, before the robots move', () => {
    const { state, events } = play(fromPicture('@ * . R'), 'right');
    expectPicture(state, '. X . R');
    expect(escape.status(state).outcome).toEqual({
      result: 'lost',
      winner: null,
      cause: 'garbage',
    });
    expect(events.at(-1)).toEqual({ name: 'heroLost', at: { x: 1, y: 0 }, cause: 'garbage' });
  });

  describe('jumping', () => {
    const ROW = '@ . * . R . . .';

    it('lands on any empty cell once the safe jumps are used', () => {
      expect(landingsFrom(fromPicture(ROW, { safeJumps: 0 }))).toEqual([1, 3, 5, 6, 7]);
    });

    it("lands out of the robots' reach while it has safe jumps", () => {
      expect(landingsFrom(fromPicture(ROW, { safeJumps: 1 }))).toEqual([1, 6, 7]);
    });

    it('counts diagonals as within reach', () => {
      const state = fromPicture(`
        R . . @
        . . * *`);
      expect(landingsFrom(state)).toEqual([2]);
    });

    it('is followed by a move of the robots', () => {
      expectPicture(play(fromPicture('@ * R . .'), 'jump').state, '. * . R @');
    });

    it('is safe the first three times in a level', () => {
      const { state, events } = play(
        fromPicture(`R ${'. '.repeat(40)}@`),
        ...range(4).map(() => 'jump' as const),
      );
      const jumps = events.filter((event) => event.name === 'heroJumped');
      expect(jumps.map(({ isSafe }) => isSafe)).toEqual([true, true, true, false]);
      expect(escape.view(state).safeJumps).toBe(0);
    });

    it('lands on any empty cell when no safe one exists, and is caught', () => {
      const cornered = fromPicture('@ * . R .');
      expect(landingsFrom(cornered)).toEqual([2, 4]);
      const jumped = play(cornered, 'jump');
      expect(jumped.events[0]).toEqual(jasmine.objectContaining({ isSafe: false }));
      expect(eventNames(jumped)).toEqual(['heroJumped', 'heroLost']);
    });
  });
});
