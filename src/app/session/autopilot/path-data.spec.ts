import { pathData } from './path-data';

const row = (...xs: number[]) => xs.map((x) => ({ x, y: 3 }));

describe('pathData', () => {
  it('joins neighbouring cells', () => {
    expect(pathData([...row(1, 2), { x: 2, y: 4 }])).toBe('M1 3h0L2 3L2 4');
  });

  it('draws no line across the board where the way wraps', () => {
    expect(pathData(row(1, 0, 7, 6))).toBe('M1 3h0L0 3M7 3h0L6 3');
  });

  it('draws nothing without a plan', () => {
    expect(pathData([])).toBe('');
  });
});
