/** Several foods on the page. */
import { icu } from '@app/shared/formatting/icu';
import { severalFoods } from '@games/snake/mechanics/several-foods';
import { defineMixableUi } from './mechanic-ui';

export const severalFoodsUi = defineMixableUi({
  rules: severalFoods,
  name: $localize`Feast`,
  sentence: (count) =>
    icu($localize`There {count, plural, one {is # food} other {are # foods}} at once.`, { count }),
  group: 'food',
  options: { 2: '2', 3: '3', 5: '5', 10: '10' },
});
