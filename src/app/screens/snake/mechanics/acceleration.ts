/** Acceleration on the page. */
import { acceleration } from '@games/snake/mechanics/acceleration';
import { defineMixableUi } from './mechanic-ui';

export const accelerationUi = defineMixableUi({
  rules: acceleration,
  name: 'Speed up',
  noun: 'acceleration',
  sentence: 'Each food makes you faster.',
  group: 'Time',
});
