/** Several foods on the page. */
import { severalFoods } from '@games/snake/mechanics/several-foods';
import { defineMixableUi } from './mechanic-ui';

export const severalFoodsUi = defineMixableUi({
  rules: severalFoods,
  name: 'Feast',
  noun: 'several foods',
  sentence: (foods) => `There are ${foods} foods at once.`,
  group: 'Food',
  options: { 2: '2', 3: '3', 5: '5', 10: '10' },
});
