/** Cutting on the page. The layer lets the lost part burst and fade. */
import { cutting } from '@games/snake/mechanics/cutting';
import { defineMixableUi } from './mechanic-ui';

export const cuttingUi = defineMixableUi({
  rules: cutting,
  name: $localize`:mechanic|:Snip`,
  sentence: $localize`Bite yourself and you only lose the rest of your tail, with its points.`,
  group: 'body',
  cues: {
    tailCut: {
      cue: 'hurt',
      // Two blades, and something that falls.
      sound: [
        { wave: 'noise', hertz: 4200, notes: [0, 4], gap: 0.07, seconds: 0.05, level: 0.6 },
        { wave: 'triangle', hertz: 659, slide: -17, delay: 0.12, seconds: 0.35, level: 0.4 },
      ],
    },
  },
});
