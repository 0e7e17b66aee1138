import { swipeBetween } from './swipe';

describe('a swipe', () => {
  const to = (x: number, y: number) => swipeBetween({ x: 100, y: 100 }, { x: 100 + x, y: 100 + y });

  it('goes the way of its longer axis', () => {
    expect([to(3, -20), to(20, 9), to(-5, 30), to(-18, 0)]).toEqual([
      'up',
      'right',
      'down',
      'left',
    ]);
  });

  it('is neither a tremble nor a diagonal', () => {
    expect([to(17, 0), to(40, 38)]).toEqual([null, null]);
  });
});
