import { cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { floorKindOf } from '../../core/floor';
import { expectPicture, fromPicture, step, wait } from '../../testing/picture';
import { CRACKED_STONE, SKIN, STONE } from './stone';

const LEGEND = { O: STONE.cell, '%': CRACKED_STONE.cell };
const shedding = (picture: string, changes = {}) =>
  fromPicture(picture, { shed: true, ...changes }, LEGEND);

/** One row, with two empty ones above it and below it. */
function inTheOpen(row: string): string {
  const empty = row.replace(/\S/g, '.');
  return [empty, empty, row, empty, empty].join('\n');
}

describe('shedding', () => {
  it('turns the cells under an eater to stone as its tail leaves them', () => {
    const start = shedding(inTheOpen('. . t > * . . . . .'));
    expect(eventNames(wait(start, 2))).toEqual(['foodEaten', 'stoneLaid']);
    expectPicture(wait(start, 5), inTheOpen('. . O O O . t o > .'), LEGEND);
  });

  it('cracks stone at the next meal, and crumbles it at the one after', () => {
    const fed = step(shedding(inTheOpen('. O . % . > * .')));
    expect(eventNames(fed)).toEqual(['foodEaten', 'stonesCrumbled', 'stonesCracked']);
    expectPicture(fed, inTheOpen('. % . . . t > .'), LEGEND);
  });

  it('ages stone once when two snakes eat at once', () => {
    expectPicture(step(shedding('> * . O . * W')), 't > . % . W y', LEGEND);
  });

  it('leaves stone that is fatal, cracked or not', () => {
    const causes = ['> O .', '> % .'].map((row) => step(shedding(row)).state.outcome?.cause);
    expect(causes).toEqual(['wall', 'wall']);
  });

  it('lays no stone that would seal off a part of the board or make a dead end', () => {
    const picture = `
      . . . # . . . . .
      . . . # . . . . .
      . . . > * . . . .
      . . . # . . . . .
      . . . # . . . . .`;
    expect(eventNames(wait(shedding(picture), 2))).toEqual(['foodEaten']);
    const besideCorner = '. > * . . . .\n. . . . . . .\n. . . . . . .';
    expectPicture(
      wait(shedding(besideCorner), 4),
      '. . O . t > .\n. . . . . . .\n. . . . . . .',
      LEGEND,
    );
  });

  it('lays stone across a wrapping edge', () => {
    const start = shedding(inTheOpen('* . . . . . >'), { edges: 'wrap' });
    expectPicture(wait(start, 4), inTheOpen('O . t > . . O'), LEGEND);
  });

  it('waits while a head that follows the tail is in the cell', () => {
    const { state } = step(shedding('. . . .\n. t o .\n. * < .\n. . . .'));
    const followed = step(state, 'up');
    expect(eventNames(followed)).toEqual(['turned']);
    expect(cellsWhere(followed.state.board, (cell) => floorKindOf(cell) === SKIN.cell).length).toBe(
      4,
    );
  });

  it('sheds from a snake that its meal has flipped', () => {
    const start = shedding(inTheOpen('. . . . . > * . .'), { flip: true });
    expectPicture(wait(start, 4), inTheOpen('. . . < t O O . .'), LEGEND);
  });

  it('sheds nothing from a gap', () => {
    const start = shedding(inTheOpen('. . t > * . . . . .'), { gaps: true });
    expectPicture(wait(start, 5), inTheOpen('. . O . O . t : > .'), LEGEND);
  });

  it('leaves no wall where a long part is bitten off', () => {
    const picture = `
      . . . . . . . . . .
      . . . . . . . . . .
      . . t o o o o o . .
      . . . . . . * < . .
      . . . . . . . . . .
      . . . . . . . . . .`;
    const { state } = step(step(shedding(picture, { crash: 'cut' })).state, 'up');
    expect(state.snakes[0]!.body.length).toBe(4);
    expect(state.board[2]!.slice(0, 6)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('puts no food into a niche', () => {
    const start = shedding('O . O . .\n. > . . .\n. . . . .', { food: 1 });
    const places = range(40).map((seed) => step({ ...start, seed }).state.foods[0]!.at);
    expect(places).not.toContain({ x: 1, y: 0 });
  });
});
