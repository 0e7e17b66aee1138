import { DIRECTIONS } from '@engine/geometry';
import { nearest, nearestInNextRow } from './nearest';

function box(name: string, x: number, y: number, width = 40) {
  return { name, getBoundingClientRect: () => new DOMRect(x, y, width, 40) };
}

describe('the nearest thing in a direction', () => {
  const from = box('from', 50, 50);

  it('keeps to the row or the column, and is missing at an edge', () => {
    const all = [
      from,
      box('corner', 100, 100),
      box('right', 150, 50),
      box('below', 50, 130),
      box('above', 50, 0),
    ];
    const found = DIRECTIONS.map((direction) => nearest(from, all, direction)?.name);
    expect(found).toEqual(['above', 'right', 'below', undefined]);
  });

  it('skips no short row where things lie in rows', () => {
    const all = [from, box('far', -200, 100), box('short', -100, 100), box('below', 50, 150)];
    expect(nearestInNextRow(from, all, 'down')?.name).toBe('short');
    expect(nearestInNextRow(all[3]!, all, 'up')?.name).toBe('short');
    expect(nearestInNextRow(from, all, 'up')).toBeUndefined();
  });

  it('is the best lined up of those that are as near', () => {
    const all = [box('wide', -200, 100, 260), box('under', 62, 100)];
    expect(nearest(from, all, 'down')?.name).toBe('under');
  });
});
