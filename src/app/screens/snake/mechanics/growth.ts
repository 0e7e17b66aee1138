/** Growth on the page. */
import { growth } from '@games/snake/mechanics/growth';
import mdiArrowExpandHorizontal from '@mdi/svg/svg/arrow-expand-horizontal.svg';
import { defineMixableUi } from './mechanic-ui';

export const growthUi = defineMixableUi({
  rules: growth,
  name: 'Growth per food',
  noun: 'growth above 1',
  picture: mdiArrowExpandHorizontal,
  group: 'Pace and food',
});
