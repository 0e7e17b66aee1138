/** Several foods on the page. */
import { severalFoods } from '@games/snake/mechanics/several-foods';
import mdiFruitCherries from '@mdi/svg/svg/fruit-cherries.svg';
import { defineMixableUi } from './mechanic-ui';

export const severalFoodsUi = defineMixableUi({
  rules: severalFoods,
  name: 'Foods at once',
  noun: 'several foods',
  picture: mdiFruitCherries,
  group: 'Pace and food',
});
