/** Growth on the page. */
import { icu } from '@app/shared/formatting/icu';
import { growth } from '@games/snake/mechanics/growth';
import { defineMixableUi } from './mechanic-ui';

export const growthUi = defineMixableUi({
  rules: growth,
  name: $localize`Big meals`,
  sentence: (segments) =>
    icu($localize`Each food makes you {segments, plural, one {# longer} other {# longer}}.`, {
      segments,
    }),
  group: 'body',
  options: { 2: '2', 3: '3', 5: '5', 10: '10' },
});
