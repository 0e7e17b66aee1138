/** Stopping on the page. */
import { stopping } from '@games/snake/mechanics/stopping';
import mdiHandBackLeft from '@mdi/svg/svg/hand-back-left.svg';
import { defineMixableUi } from './mechanic-ui';

export const stoppingUi = defineMixableUi({
  rules: stopping,
  name: 'Crash',
  noun: 'stopping',
  sentence: 'A crash only stops you, until you are boxed in.',
  picture: mdiHandBackLeft,
  group: 'Danger',
  options: { die: 'Die', stop: 'Stop' },
  cues: { blocked: 'bump', trapped: 'crash' },
  endings: { trapped: { toPlayer: 'You were boxed in.', aboutSnake: 'A snake was boxed in.' } },
});
