import { boxAround, centreOf, overlaps } from './box';

describe('A box', () => {
  const square = (x: number, y: number) => boxAround({ x, y }, { width: 10, height: 10 });

  it('is centred on its point', () => {
    const box = boxAround({ x: 20, y: 30 }, { width: 4, height: 10 });
    expect(box).toEqual({ left: 18, top: 25, right: 22, bottom: 35 });
    expect(centreOf(box)).toEqual({ x: 20, y: 30 });
  });

  it('overlaps a box that shares a single unit of area', () => {
    expect(overlaps(square(0, 0), square(9, 9))).toBeTrue();
    expect(overlaps(square(0, 0), square(-9, -9))).toBeTrue();
  });

  it('does not overlap a box that it only touches', () => {
    const neighbours = [square(10, 0), square(-10, 0), square(0, 10), square(0, -10)];
    expect(neighbours.filter((other) => overlaps(square(0, 0), other))).toEqual([]);
  });
});
