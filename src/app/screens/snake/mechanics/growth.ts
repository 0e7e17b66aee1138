/** Growth on the page. */
import { growth } from '@games/snake/mechanics/growth';
import { defineMixableUi } from './mechanic-ui';

export const growthUi = defineMixableUi({
  rules: growth,
  name: 'Big meals',
  noun: 'growth above 1',
  sentence: (segments) => `Each food makes you ${segments} longer.`,
  group: 'Body',
  options: { 2: '2', 3: '3', 5: '5', 10: '10' },
});
