import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { withFloor, withOccupant } from '../../core/board';
import { pointing } from '../../core/floor';
import { runwayFrom } from '../../core/layout';
import { headingOf, headOf } from '../../core/snake';
import { CLASSIC } from '../../presets';
import { snakeGame } from '../../snake-game';
import { groundIsSound } from '../../testing/board-hazards';
import { choiceOf } from '../../testing/choice';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../../testing/picture';
import { ARROW, arrowIn } from '../arrows';
import { BRICK } from '../bricks';
import { cellsHolding } from '../shared/cell-search';
import { MAZE } from '../shared/maze-walls';
import { imagesOf } from '../shared/quarters';
import { ICE, isIce } from './ice-floor';

const LEGEND = {
  '~': ICE.cell,
  '→': pointing(ARROW.cell, 'right'),
  '↓': pointing(ARROW.cell, 'down'),
  '←': pointing(ARROW.cell, 'left'),
};
const frozen = (picture: string, arrows = false) =>
  fromPicture(picture, { ice: true, arrows }, LEGEND);

const POND = `
  . . . . .
  > ~ ~ . .
  . . . . .`;

describe('ice', () => {
  it('keeps a turn waiting for firm ground, and reports the slide once', () => {
    const onIce = step(frozen(POND));
    expect(eventNames(onIce)).toEqual(['slideStarted']);
    const later = wait(step(onIce.state, 'up').state, 2);
    expect(eventNames(later)).toEqual(['turned']);
    expectPicture(
      later,
      `
      . . . ^ .
      . ~ ~ . .
      . . . . .`,
      LEGEND,
    );
  });

  it('melts beside a new wall, and frees a head that is on it', () => {
    const { state } = step(frozen(POND));
    const melted = step(
      { ...state, board: withOccupant(state.board, { x: 3, y: 1 }, BRICK.cell) },
      'down',
    );
    expect(eventNames(melted)).toEqual(['iceMelted']);
    expectPicture(
      step(melted.state),
      `
      . . . . .
      . ~ . # .
      . . v . .`,
      LEGEND,
    );
  });

  it('carries two heads into each other', () => {
    const { state } = wait(
      frozen(`
      . . . . .
      > ~ ~ ~ W
      . . . . .`),
      2,
    );
    expect(state.outcome?.result).toBe('tie');
  });

  it('closes no ring with arrows', () => {
    const state = frozen(
      `
      . . . . . . .
      . . . . . . .
      . . → ~ ↓ . .
      . . ~ . ~ . .
      . > * ~ ← . .
      . . . . . . .
      . . . . . . .`,
      true,
    );
    const ways = range(30).map((seed) =>
      arrowIn(cellAt(step({ ...state, seed }).state.board, { x: 2, y: 4 })),
    );
    expect(new Set(ways)).toEqual(new Set(['right', 'down', 'left'] as const));
  });

  it('is shunned by a computer player where the slide would end in its own body', () => {
    const state = frozen(`
      . . . . . . . .
      . . . . . o o t
      . o > ~ ~ o * .
      . o . . . o . .
      . o o o o o . .
      . . . . . . . .`);
    expect(choiceOf('medium', state)).toBe('up');
  });

  it('keeps walls from being placed on it or at its bank', () => {
    const state = fromPicture('> . . . . . . .', { ice: true });
    const icy = { ...state, board: withFloor(state.board, { x: 5, y: 0 }, ICE.cell) };
    const isAllowed = rulesIn(icy).placesFor(icy, rulesIn(icy), BRICK);
    expect(range(8).filter((x) => isAllowed({ x, y: 0 }))).toEqual([7]);
  });

  it('is laid alike in all quarters, off the runways, the edges and the walls', () => {
    for (const maze of MAZE.options) {
      const state = snakeGame.start(
        { ...CLASSIC, ice: true, edges: 'wrap', maze, opponents: 1 },
        3,
      );
      const cells = cellsHolding(state.board, isIce);
      const runways = state.snakes.flatMap((snake) => runwayFrom(headOf(snake), headingOf(snake)));
      expect(cells.length).withContext(maze).toBeGreaterThan(0);
      expect(
        cells
          .flatMap((cell) => imagesOf(CLASSIC, cell))
          .every((cell) => isIce(cellAt(state.board, cell))),
      ).toBeTrue();
      expect(runways.some((cell) => isIce(cellAt(state.board, cell)))).toBeFalse();
      groundIsSound(state, rulesIn(state));
    }
  });
});
