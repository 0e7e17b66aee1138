import { eventNames } from '@engine/testing/pictures';
import { livingHeads } from '../core/snake';
import { cellsApart } from '../core/terrain';
import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { choiceOf } from '../testing/choice';
import { expectPicture, fromPicture, rulesIn, step, wait, withSnake } from '../testing/picture';
import { ICE } from './ice/ice-floor';
import { packPatrol, patrolsOn } from './patrols';

/** A capital is a patrol that steps in the next tick. */
const LEGEND = {
  r: packPatrol({ heading: 'right', isReady: false }),
  R: packPatrol({ heading: 'right', isReady: true }),
  l: packPatrol({ heading: 'left', isReady: false }),
  L: packPatrol({ heading: 'left', isReady: true }),
  D: packPatrol({ heading: 'down', isReady: true }),
  '~': ICE.cell,
};
const patrolled = (picture: string, changes: Partial<SnakeSettings> = {}) =>
  fromPicture(picture, { patrols: 1, ...changes }, LEGEND);

describe('a patrol', () => {
  it('steps every second tick', () => {
    expectPicture(
      wait(
        patrolled(`
      r . . . .
      > . . . .`),
        4,
      ),
      `
      . . r . .
      . . . . >`,
      LEGEND,
    );
  });

  it('spends a step on turning at an edge, a wall, a food, a body or the bank of ice', () => {
    expectPicture(
      step(
        patrolled(`
      L . R # R *
      R . ~ . . .
      . . . . . .
      . . R o > .
      . . . t . .`),
      ),
      `
      r . l # l *
      l . ~ . . .
      . . . . . .
      . . l t o >
      . . . . . .`,
      LEGEND,
    );
  });

  it('goes round a wrapping edge', () => {
    expectPicture(
      step(
        patrolled(
          `
      . . R
      > . .`,
          { edges: 'wrap' },
        ),
      ),
      `
      r . .
      . > .`,
      LEGEND,
    );
  });

  it('shares no cell with another', () => {
    expectPicture(
      step(
        patrolled(`
      R . L
      > . .`),
      ),
      `
      . r r
      . > .`,
      LEGEND,
    );
  });

  it('is fatal to a head that runs into it, or that it steps into', () => {
    expect(step(patrolled('> r .')).state.outcome?.cause).toBe('patrol');
    const caught = step(patrolled('> . L'));
    expect(eventNames(caught)).toEqual(['struck', 'patrolTurned']);
    expect(caught.state.outcome?.cause).toBe('patrol');
  });

  it('spares a head that has just flipped', () => {
    expect(
      step(withSnake(patrolled('> L .'), { resting: true, guardedMoves: 3 })).state.outcome,
    ).toBeNull();
  });

  it('is foreseen by computer players', () => {
    const picture = `
      . . D . .
      . > . . *
      . . . . .`;
    for (const strength of ['easy', 'medium', 'hard'] as const)
      expect(choiceOf(strength, patrolled(picture))).not.toBe('straight on');
  });

  it('starts in neither the row nor the column of a head', () => {
    const state = snakeGame.start({ ...CLASSIC, width: 10, height: 10, patrols: 6 }, 1);
    const cells = patrolsOn(state.board);
    expect(cells.length).toBe(6);
    expect(cells.filter(({ x, y }) => x === 5 || y === 5)).toEqual([]);
  });

  it('starts far from every head, even where a crash only stops a snake', () => {
    const state = snakeGame.start({ ...CLASSIC, patrols: 6, opponents: 1, crash: 'stop' }, 1);
    const cells = patrolsOn(state.board);
    const distances = cells.flatMap((cell) =>
      livingHeads(state).map((head) => cellsApart(rulesIn(state).terrain, head, cell)),
    );
    expect(cells.length).toBe(6);
    expect(Math.min(...distances)).toBeGreaterThan(3);
  });
});
