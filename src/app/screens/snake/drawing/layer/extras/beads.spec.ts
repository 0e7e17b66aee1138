import type { Link } from '../trail';
import { beaded } from './beads';

describe('beads', () => {
  it('draw even a sliver of body that lies on the border of two cells', () => {
    const trail = [{ isGap: false }, { isGap: true }] as Link[];
    const sliver = [0.495, 0.505].map((along) => ({ x: along, y: 0, angle: 0, along }));
    expect(beaded(sliver, trail, 0).length).toBeGreaterThan(1);
  });
});
