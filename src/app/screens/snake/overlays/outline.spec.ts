import { cellsWhere } from '@engine/grid';
import { symbolsOf } from '@engine/testing/pictures';
import { outlineOf } from './outline';

function cellsOf(picture: string) {
  return cellsWhere(
    symbolsOf(picture).map((row) => row.map((symbol) => Number(symbol === '#'))),
    Boolean,
  );
}

const loopsIn = (picture: string) => outlineOf(cellsOf(picture), 0).split('Z').length - 1;

describe('the outline of some cells', () => {
  it('is empty for none', () => {
    expect(outlineOf([], 0.5)).toBe('');
  });

  it('goes round neighbours as one shape, with round corners', () => {
    expect(outlineOf(cellsOf('# #'), 0.5)).toBe(
      'M0 0.5Q0 0 0.5 0L1.5 0Q2 0 2 0.5L2 0.5Q2 1 1.5 1L0.5 1Q0 1 0 0.5Z',
    );
  });

  it('has a loop for a hole, and one for each of two cells that touch at a corner', () => {
    expect(loopsIn('# # #\n# . #\n# # #')).toBe(2);
    expect(loopsIn('# .\n. #')).toBe(2);
  });
});
