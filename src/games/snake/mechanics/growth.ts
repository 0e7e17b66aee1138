/** Growth: an ordinary food adds several segments, one on each of the next moves. */
import { defineMechanic } from '../core/mechanic';
import { count } from '../core/setting';
import { FOOD } from '../core/things';

export const growth = defineMechanic({
  setting: count('growth', [1, 10], 1),
  usual: 3,
  amend: ({ edibles }, segments) => ({
    edibles: new Map(edibles).set('food', { ...FOOD, growth: segments }),
  }),
});
