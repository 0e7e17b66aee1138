import { cellsWhere } from '@engine/grid';
import { foodsOf } from '../../core/foods';
import type { SnakeState } from '../../core/state';
import { CLASSIC } from '../../presets';
import type { SnakeSettings } from '../../settings';
import { snakeGame } from '../../snake-game';
import { choiceOf } from '../../testing/choice';
import { mealsOfBot, namesIn } from '../../testing/dressed-food';
import { expectPicture, fromPicture, step, underWay, wait } from '../../testing/picture';
import { CRATE, TARGET, yardOf } from './things';

const ON = { crates: true };
const YARD = { C: CRATE.cell, T: TARGET.cell };
const ROOM = '\n. . . . . . . . . .'.repeat(7);

function inYard(picture: string, changes: Partial<SnakeSettings> = {}): SnakeState {
  const state = underWay(fromPicture(picture, { ...ON, ...changes }, YARD));
  const find = (cell: number) => cellsWhere(state.board, (value) => value === cell);
  return { ...state, yard: { crates: find(YARD.C), targets: find(YARD.T) } };
}

describe('a crate', () => {
  it('is pushed ahead of a head, and turns into a food on a target', () => {
    const start = inYard('> C . T .');
    expectPicture(step(start), '. > C T .', YARD);
    expectPicture(wait(start, 2), '. . > * .', YARD);
    expect(namesIn(wait(start, 3))).toEqual([
      'cratePushed',
      'crateDelivered',
      'foodSpawned',
      'foodEaten',
    ]);
  });

  it('is solid against the edge, a wall, another crate or a snake', () => {
    for (const picture of ['T > C', 'T > C #', 'T > C C . T', '> C t T\no o o .']) {
      expect(step(inYard(picture)).state.outcome?.cause)
        .withContext(picture)
        .toBe('wall');
    }
  });

  it('is pushed across a wrapping edge', () => {
    expectPicture(step(inYard('. T . > C', { edges: 'wrap' })), 'C T . . >', YARD);
  });

  it('squashes a food in its way', () => {
    expectPicture(step(inYard('> C ! T')), '. > C T', YARD);
  });

  it('breaks when it can reach no target, and another appears', () => {
    const top = '. . . . . . . > C .\n. T . . . . . . . .';
    const stuck = step(inYard(top + ROOM, { food: 1 }));
    expect(namesIn(stuck)).toEqual(['cratePushed', 'crateBroken', 'targetSpawned', 'crateSpawned']);
    expect(yardOf(stuck.state).targets.length).toBe(1);
  });

  it('breaks when no head can get behind it', () => {
    expectPicture(step(inYard('> . T . C .')), '. > . . . .', YARD);
  });

  it('breaks against a head that comes into its way, and harms nobody', () => {
    const met = step(inYard('> C . W\n. T . .'));
    expectPicture(met, '. > W .\n. . . .', YARD);
    expect(met.state.outcome).toBeNull();
  });

  it('is no way to avoid a head that pushes it too', () => {
    expect(step(inYard('. . .\n> C .\n. N T')).state.outcome?.cause).toBe('headOn');
  });

  it('gives a pair of portals, one of them on the target', () => {
    const { foods } = step(inYard('> C T . .', { portals: true })).state;
    expect(foods.map(({ pair }) => pair)).toEqual([1, 1]);
    expect(foods[0]!.at).toEqual({ x: 2, y: 0 });
  });

  it('gives a chest far from the head that pushed it', () => {
    const { state } = step(inYard(`> C T . . . . . . .${ROOM}`, { locks: true }));
    const { at, lock } = foodsOf(state, 'food')[0]!;
    expect(lock).toBe(1);
    expect(Math.max(at.x - 1, at.y)).toBeGreaterThan(3);
  });

  it('stands for each food, and for each snake among rivals, with poison beside it', () => {
    const start = (mix: Partial<SnakeSettings>) =>
      snakeGame.start({ ...CLASSIC, ...ON, ...mix }, 1);
    expect(yardOf(start({ food: 3 })).crates.length).toBe(3);
    expect(yardOf(start({ opponents: 1 })).crates.length).toBe(2);
    expect(step(start({ poison: true }), 'up').state.foods.map(({ kind }) => kind)).toEqual([
      'poison',
    ]);
  });

  it('gives way to plain food where there is no room, so the board can be filled', () => {
    expect(wait(inYard('t > * .', { food: 1 }), 2).state.outcome?.cause).toBe('filled');
  });

  it('is a way out for a snake that walls only stop', () => {
    expect(step(inYard('t > . C . T', { crash: 'stop' })).state.outcome).toBeNull();
  });

  it('is pushed the right way by a computer player', () => {
    const start = inYard('. . . . .\n. . . . .\nT > C . .\n# # # . .');
    expect(choiceOf('hard', start)).toBe('up');
    expect(mealsOfBot(ON)).toBeGreaterThan(6);
  });
});
