/** Ice on the page: frozen ponds. */
import { ice } from '@games/snake/mechanics/ice/ice';
import { isIce } from '@games/snake/mechanics/ice/ice-floor';
import { Ponds } from '../overlays/ponds';
import { defineMixableUi } from './mechanic-ui';

export const iceUi = defineMixableUi({
  rules: ice,
  name: $localize`Ice`,
  sentence: $localize`You cannot turn on ice, so you slide straight across.`,
  group: 'board',
  skin: (value) => (isIce(value) ? { floor: 'ice' } : null),
  overlays: [Ponds],
  cues: {
    slideStarted: {
      cue: 'tap',
      sound: [
        { wave: 'noise', hertz: 4200, slide: 7, seconds: 0.3, attack: 0.06, level: 0.25 },
        { wave: 'sine', hertz: 1568, notes: [0, 5, 9], gap: 0.05, seconds: 0.16, level: 0.2 },
      ],
    },
    iceMelted: {
      cue: 'tap',
      sound: [{ wave: 'sine', hertz: 784, slide: 12, seconds: 0.09, level: 0.4 }],
    },
  },
});
