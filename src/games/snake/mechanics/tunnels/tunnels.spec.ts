import type { Point } from '@engine/geometry';
import { eventNames } from '@engine/testing/pictures';
import { tagged } from '../../core/cell';
import { reachableFrom } from '../../core/regions';
import { livingHeads } from '../../core/snake';
import { cellsApart } from '../../core/terrain';
import { CLASSIC } from '../../presets';
import type { SnakeSettings } from '../../settings';
import { snakeGame } from '../../snake-game';
import { choiceOf } from '../../testing/choice';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../../testing/picture';
import { BRICK } from '../bricks';
import { isMazeWall, MAZE } from '../shared/maze-walls';
import { rectangle } from '../shared/quarters';
import { tunnelsFor } from './mouths';
import { MOUTH } from './tunnels';

const LEGEND = { O: tagged(MOUTH.cell, 1) };
const dug = (picture: string, changes: Partial<SnakeSettings> = {}) =>
  fromPicture(picture, { tunnels: 1, ...changes }, LEGEND);

const APPROACH = `
  . . . . . . . .
  . . . . . . . .
  t > O . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . O . .
  . . . . . . * .
  . . . . . . . .`;

describe('a tunnel', () => {
  it('leads a head to the cell beyond its other mouth, and the body follows', () => {
    const through = step(dug(APPROACH));
    expect(through.events).toEqual([
      { name: 'tunnelEntered', player: 0, at: { x: 2, y: 2 }, exit: { x: 5, y: 5 } },
    ]);
    expectPicture(
      through,
      `
      . . . . . . . .
      . . . . . . . .
      . t O . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . O > .
      . . . . . . * .
      . . . . . . . .`,
      LEGEND,
    );
  });

  it('works with wrapping edges', () => {
    const { state } = wait(dug(APPROACH, { edges: 'wrap' }), 3);
    expect(livingHeads(state)).toEqual([{ x: 0, y: 5 }]);
  });

  it('crashes two heads that meet inside it', () => {
    const met = step(
      dug(`
      . . . . . . . .
      . . . . . . . .
      . > O . . O W .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`),
    );
    expect(met.state.snakes.map(({ crash }) => crash)).toEqual(['headOn', 'headOn']);
    expect(eventNames(met)).not.toContain('tunnelEntered');
  });

  it('brings its far side near, and keeps walls from its doors', () => {
    const state = dug(APPROACH, { crash: 'stop' });
    const rules = rulesIn(state);
    expect(cellsApart(rules.terrain, { x: 1, y: 2 }, { x: 6, y: 5 })).toBe(1);
    const isAllowed = rules.placesFor(state, rules, BRICK);
    expect([isAllowed({ x: 5, y: 4 }), isAllowed({ x: 5, y: 3 })]).toEqual([false, true]);
  });

  it('is a short cut for a computer player', () => {
    for (const strength of ['easy', 'hard'] as const)
      expect(choiceOf(strength, dug(APPROACH))).toBe('straight on');
  });
});

describe('the tunnels of a board', () => {
  it('all fit the usual size, in every maze, and seal nothing off', () => {
    for (const maze of MAZE.options) {
      const settings = { ...CLASSIC, maze, tunnels: 4 };
      const mouths = tunnelsFor(settings, 4).flat();
      expect(mouths.length).withContext(maze).toBe(8);
      const state = snakeGame.start(settings, 1);
      const isReachable = reachableFrom(state.board, rulesIn(state), livingHeads(state));
      const closed = rectangle({ x: 0, y: 0 }, settings).filter(
        (cell) => !isReachable(cell) && !isMazeWall(maze, settings, cell),
      );
      expect(closed).withContext(maze).toEqual(jasmine.arrayWithExactContents(mouths));
    }
  });

  it('are the same from both sides where there are rivals', () => {
    const mirror = ({ x, y }: Point) => ({ x: CLASSIC.width - 1 - x, y });
    for (const count of [1, 2, 3, 4]) {
      const mouths = tunnelsFor({ ...CLASSIC, opponents: 1 }, count).flat();
      expect(mouths.map(mirror)).toEqual(jasmine.arrayWithExactContents(mouths));
    }
  });

  it('are fewer where there is no room', () => {
    expect(tunnelsFor({ ...CLASSIC, width: 8, height: 8 }, 4).length).toBe(2);
  });
});
