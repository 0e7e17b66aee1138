import * as v from 'valibot';
import { fastestIn, timeAsBest } from './fastest-times';
import { bestsSchema, mergeBests } from './personal-results';

describe('fastest times', () => {
  it('merge as bests do, to the faster, and leave the score’s best alone', () => {
    const times = [9000, 7250.4, 8000].map((ms) => timeAsBest('mix', ms));
    const bests = v.parse(bestsSchema, times.reduce(mergeBests, { mix: 20 }));
    expect([fastestIn(bests, 'mix'), fastestIn(bests, 'other'), bests['mix']]).toEqual([
      7250,
      undefined,
      20,
    ]);
  });
});
