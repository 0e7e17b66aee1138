/** The mirror on the page. The layer paints a twin pale, and its meals have an echo. */
import { mirror } from '@games/snake/mechanics/mirror/mirror';
import { defineMixableUi } from './mechanic-ui';

export const mirrorUi = defineMixableUi({
  rules: mirror,
  name: $localize`:mechanic|:Twin`,
  sentence: $localize`Your pale twin does the opposite of every move, so keep both of you safe.`,
  group: 'body',
  cues: {
    twinFed: {
      cue: 'tap',
      // A tune and its reflection.
      sound: [
        {
          wave: 'sine',
          hertz: 523,
          notes: [0, 4, 7],
          gap: 0.07,
          delay: 0.1,
          seconds: 0.2,
          level: 0.3,
        },
        {
          wave: 'sine',
          hertz: 1568,
          notes: [0, -3, -7],
          gap: 0.07,
          delay: 0.1,
          seconds: 0.2,
          level: 0.2,
        },
      ],
    },
  },
});
