/** Acceleration on the page. */
import { acceleration } from '@games/snake/mechanics/acceleration';
import mdiSpeedometer from '@mdi/svg/svg/speedometer.svg';
import { defineMixableUi } from './mechanic-ui';

export const accelerationUi = defineMixableUi({
  rules: acceleration,
  name: 'Accelerate',
  noun: 'acceleration',
  sentence: 'Food speeds you up.',
  picture: mdiSpeedometer,
  group: 'Pace and food',
});
