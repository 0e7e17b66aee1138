/** Acceleration on the page. */
import { acceleration } from '@games/snake/mechanics/acceleration';
import { defineMixableUi } from './mechanic-ui';

export const accelerationUi = defineMixableUi({
  rules: acceleration,
  name: $localize`:mechanic|:Speed up`,
  sentence: $localize`Each food makes you faster.`,
  group: 'time',
});
