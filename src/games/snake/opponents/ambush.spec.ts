import { boundedTerrain } from '../core/terrain';
import { ambushFor } from './ambush';

describe('an ambush', () => {
  const terrain = boundedTerrain({ width: 13, height: 13 });

  it('is between the food and most of the board', () => {
    expect(ambushFor(terrain, { x: 3, y: 0 }, { x: 1, y: 6 }, 6)).toEqual({ x: 3, y: 6 });
  });

  it('is the food itself where no cell is that many moves away', () => {
    expect(ambushFor(terrain, { x: 6, y: 6 }, { x: 0, y: 0 }, 20)).toEqual({ x: 0, y: 0 });
  });
});
