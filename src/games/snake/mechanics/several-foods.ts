/** Several foods: more than one is on the board at once. */
import { defineMechanic } from '../core/mechanic';
import { count } from '../core/setting';

export const severalFoods = defineMechanic({
  setting: count('food', [1, 10], 1),
  usual: 5,
  suitsAutopilot: true,
  amend: (_, foodCount) => ({ foodCount }),
});
