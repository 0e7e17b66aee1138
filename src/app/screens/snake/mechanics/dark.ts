/** The dark on the page. */
import { dark } from '@games/snake/mechanics/dark/dark';
import { Darkness } from '../overlays/darkness';
import { defineMixableUi } from './mechanic-ui';

export const darkUi = defineMixableUi({
  rules: dark,
  name: $localize`:mechanic|:Dark`,
  sentence: $localize`You see only what is near you or the food, and eating makes your light flare.`,
  group: 'board',
  overlays: [Darkness],
  cues: {
    lightFlared: {
      cue: 'tap',
      sound: [
        {
          wave: 'sine',
          hertz: 1047,
          notes: [0, 7, 12],
          seconds: 0.6,
          delay: 0.08,
          attack: 0.12,
          level: 0.13,
        },
      ],
    },
  },
});
