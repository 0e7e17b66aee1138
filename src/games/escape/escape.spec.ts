import { isInside } from '@engine/geometry';
import { sizeOf } from '@engine/grid';
import { range } from '@engine/lists';
import { describeConformance } from '@engine/testing/conformance';
import { eventNames } from '@engine/testing/pictures';
import * as fc from 'fast-check';
import { Cell } from './cell';
import { escape } from './escape';
import { BOARD_SIZE, robotsAtLevel, startLevel } from './levels';
import { ROBOT_POINTS, robotsOn } from './robots';
import { STEPS } from './steps';
import { fromPicture, play } from './testing/pictures';

describeConformance('Escape', {
  game: escape,
  settings: fc.constant({}),
  input: fc.constantFrom(...STEPS, 'jump', 'nextLevel'),
  ticks: 40,
  gap: 2,
  invariant: ({ board, hero, level, score, lostTo }) => {
    const dealt = range(level).reduce((sum, below) => sum + robotsAtLevel(below + 1), 0);
    const missing = dealt - robotsOn(board).length - score / ROBOT_POINTS;
    if (!lostTo && missing !== 0) throw new Error('A robot is neither on the board nor paid for');
    if (!isInside(BOARD_SIZE, hero)) throw new Error('The hero left the board');
  },
});

describe('Escape', () => {
  const start = escape.start({}, 1);

  it('starts on 12 by 10 cells with the hero at (6, 5), ten robots and three safe jumps', () => {
    const view = escape.view(start);
    expect(sizeOf(view.board)).toEqual({ width: 12, height: 10 });
    expect(view.board[5]![6]).toBe(Cell.Hero);
    expect(view).toEqual(jasmine.objectContaining({ robots: 10, safeJumps: 3, level: 1 }));
  });

  it('puts robots on every cell but those next to the hero, according to the seed', () => {
    const robots = range(40).flatMap((seed) => robotsOn(startLevel(seed, 16).board));
    expect(robots.filter(({ x, y }) => Math.abs(x - 6) < 2 && Math.abs(y - 5) < 2)).toEqual([]);
    expect(new Set(robots.map(({ x, y }) => `${x},${y}`)).size).toBe(12 * 10 - 9);
  });

  it('has no clock, and does nothing without an input', () => {
    expect(escape.interval(start)).toBeNull();
    expect(play(start).state).toBe(start);
  });

  it('begins at any move', () => {
    expect([...STEPS, 'jump' as const].every((move) => escape.begins(start, move))).toBeTrue();
    expect(escape.begins(start, 'nextLevel')).toBeFalse();
  });

  it('ignores every input after a loss', () => {
    const { state } = play(fromPicture('R @ .'), 'wait');
    expect(play(state, 'right', 'jump', 'nextLevel').state).toBe(state);
  });

  describe('a level', () => {
    const won = play(fromPicture('R * . @', { safeJumps: 0 }), 'wait');

    it('is won when no robots are left, and the game goes on', () => {
      expect(eventNames(won)).toEqual(['heroWaited', 'robotsCrashed', 'levelWon']);
      expect(escape.view(won.state).isLevelWon).toBeTrue();
      expect(escape.status(won.state).outcome).toBeNull();
    });

    it('that is won takes no more moves, so a late key cannot walk into garbage', () => {
      expect(play(won.state, 'left', 'left', 'jump').state).toBe(won.state);
    });

    it('is followed by a clean board with two more robots, and the score carries on', () => {
      const next = play(won.state, 'nextLevel');
      expect(escape.view(next.state)).toEqual(
        jasmine.objectContaining({ level: 2, robots: 12, safeJumps: 3, hero: { x: 6, y: 5 } }),
      );
      expect(next.state.board.flat()).not.toContain(Cell.Garbage);
      expect(escape.status(next.state).scores).toEqual([10]);
      expect(eventNames(next)).toEqual(['levelStarted']);
    });

    it('has 40 robots at most', () => {
      const robots = [15, 16, 17, 99].map((level) => escape.view(startLevel(1, level)).robots);
      expect(robots).toEqual([38, 40, 40, 40]);
    });

    it('is the same for one seed, however the last one was played', () => {
      const otherwise = { ...won.state, random: 99 };
      expect(play(otherwise, 'nextLevel').state).toEqual(play(won.state, 'nextLevel').state);
    });

    it('cannot be skipped', () => {
      expect(play(start, 'nextLevel').state).toBe(start);
    });
  });
});
