import { eventNames } from '@engine/testing/pictures';
import { kindOf, tagged } from '../core/cell';
import type { SnakeState } from '../core/state';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';
import { FUSE_TICKS, MINE } from './mines';
import { cellsHolding } from './shared/cell-search';
import { WALL } from './shared/maze-walls';

/** A mine, one that has just been lit, one that is about to blast, and a maze's wall. */
const LEGEND = {
  m: MINE.cell,
  L: tagged(MINE.cell, FUSE_TICKS),
  B: tagged(MINE.cell, 1),
  '=': WALL.cell,
};
const mined = (picture: string, changes: Partial<SnakeSettings> = {}) =>
  fromPicture(picture, { mines: true, ...changes }, LEGEND);
const minesIn = ({ board }: SnakeState) =>
  cellsHolding(board, (value) => kindOf(value) === MINE.cell);

describe('a mine', () => {
  it('is planted after every second food, two cells from the next one and far from the head', () => {
    const once = wait(
      mined(`
      > * . * . . . . . . . . .
      . . . . . . . . . . . . *`),
      3,
    );
    expect(minesIn(once.state)).toEqual([]);
    const planted = step(once.state);
    expect(eventNames(planted)).toEqual(['mineSpawned']);
    expect(minesIn(planted.state).map(({ x }) => x)).toEqual([10]);
  });

  it('is not planted where it would plug a passage, or where there is no room', () => {
    expect(minesIn(wait(mined('> * * . . . . . . . . *'), 4).state)).toEqual([]);
    expect(minesIn(wait(mined('> * * . .'), 4).state)).toEqual([]);
  });

  it('is lit by a head beside it, warns of its block, and blasts six ticks later', () => {
    const lit = step(
      mined(`
      > . . . . . . . .
      . . m . . . . . .`),
    );
    expect(eventNames(lit)).toEqual(['mineLit']);
    const { warnings = [] } = snakeGame.view(lit.state);
    expect(warnings.map(({ firstMove }) => firstMove)).toEqual([6, 6, 6, 6, 6, 6]);
    const burnt = wait(lit.state, FUSE_TICKS - 1);
    expect(burnt.events).toEqual([]);
    expect(eventNames(step(burnt.state))).toEqual(['mineBlasted']);
  });

  it('clears bricks and lights other mines, and spares bodies, food and mazes', () => {
    expectPicture(
      step(
        mined(`
      # # = . .
      m B * # .
      t o o > .`),
      ),
      `
      . . = . .
      L . * # .
      . t o o >`,
      LEGEND,
    );
  });

  it('shows its blast for three ticks, and harms only in the first', () => {
    const shown = wait(mined('> . . . B . . .'), 3).state;
    expect(snakeGame.view(shown).blasts).toEqual([{ at: { x: 4, y: 0 }, ticksLeft: 1 }]);
    expect(step(shown).state).toEqual(jasmine.objectContaining({ outcome: null }));
    expect(step(shown).state.blasts).toBeUndefined();
  });

  it('blasts round a wrapping edge', () => {
    expectPicture(
      step(
        mined(
          `
      B . . # #
      . . . . .
      . > . . .
      . . . . #`,
          { edges: 'wrap' },
        ),
      ),
      `
      . . . # .
      . . . . .
      . . > . .
      . . . . .`,
      LEGEND,
    );
  });

  it('is fatal to every head in its blast, and to one that runs into it', () => {
    expect(step(mined('> . B . W')).state.outcome).toEqual({
      result: 'tie',
      winner: null,
      cause: 'blasted',
    });
    expect(step(mined('> m .')).state.outcome?.cause).toBe('mine');
  });

  it('keeps computer players out of its blast', () => {
    const picture = `
      . . . . .
      . > . . *
      . . . B .`;
    for (const strength of ['easy', 'medium', 'hard'] as const)
      expect(choiceOf(strength, mined(picture))).not.toBe('straight on');
  });
});
