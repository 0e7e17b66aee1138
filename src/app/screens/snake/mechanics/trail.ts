/** The trail on the page: a tube with a bright core, since markings would slide along a body that stays. */
import { trail } from '@games/snake/mechanics/trail';
import type { Marking } from '../../snake-art/wardrobe/coat';
import { defineMixableUi } from './mechanic-ui';

const GLOW: readonly Marking[] = [
  { kind: 'stripe', colour: '#ffffff45', across: [-0.5, 0.5] },
  { kind: 'stripe', colour: '#ffffffd9', across: [-0.18, 0.18] },
];

export const trailUi = defineMixableUi({
  rules: trail,
  name: $localize`:mechanic|:Trail`,
  sentence: $localize`Your tail never moves, so everywhere you go becomes a wall.`,
  rivalsSentence: $localize`Box the others in.`,
  group: 'body',
  whyNotWith: {
    shed: $localize`With Trail your tail never moves, so it could leave no Stone skin behind.`,
    'crash=pass': $localize`A Trail is a wall to keep off, and with No crash it would stop nobody.`,
  },
  coat: (coat) => ({ ...coat, markings: GLOW }),
  cues: {
    turned: {
      cue: 'tap',
      sound: [{ wave: 'sawtooth', hertz: 220, slide: 12, seconds: 0.08, level: 0.22 }],
    },
  },
});
