import { cellUnder, middleOf, placementOf, pulled, revealing, WHOLE_MAP } from './viewport';

const SPACE = { map: { width: 100, height: 70 }, room: { width: 416, height: 416 } };
const AT = { x: 150, y: 200 };
const ZOOMED = pulled(WHOLE_MAP, SPACE, AT, AT, 5);

describe('the view of a map', () => {
  it('starts with all of it, in the middle', () => {
    expect(placementOf(WHOLE_MAP, SPACE)).toEqual({ unit: 4, x: 8, y: 68 });
  });

  it('keeps the cell under the fingers while they zoom and move', () => {
    const [cell, to] = [
      cellUnder(placementOf(WHOLE_MAP, SPACE), { x: 150, y: 202 }),
      { x: 90, y: 300 },
    ];
    const placement = placementOf(pulled(WHOLE_MAP, SPACE, { x: 150, y: 202 }, to, 5), SPACE);
    expect([placement.unit, cellUnder(placement, to)]).toEqual([20, cell]);
  });

  it('stops at the map’s edges, at the whole map and at the largest cells', () => {
    const dragged = pulled(ZOOMED, SPACE, AT, { x: 9999, y: 9999 });
    expect(placementOf(dragged, SPACE)).toEqual({ unit: 20, x: 8, y: 8 });
    expect(placementOf(pulled(ZOOMED, SPACE, AT, AT, 0.01), SPACE).unit).toBe(4);
    expect(placementOf(pulled(ZOOMED, SPACE, AT, AT, 100), SPACE).unit).toBe(72);
  });

  it('moves for a cell only if that is out of sight', () => {
    const near = cellUnder(placementOf(ZOOMED, SPACE), AT);
    expect(revealing(ZOOMED, SPACE, near).centre.x).toBeCloseTo(ZOOMED.centre.x);
    const far = { x: 90, y: 60 };
    expect(middleOf(placementOf(revealing(ZOOMED, SPACE, far), SPACE), far).x).toBeCloseTo(386);
  });
});
