/** The shrinking board on the page: riveted plates close in from the edge. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { floorKindOf } from '@games/snake/core/floor';
import { HOLE, RING, shrink } from '@games/snake/mechanics/shrink/shrink';
import {
  circle,
  line,
  OWN_COLOUR,
  SHADE,
  type SpriteDesign,
} from '../../snake-art/wardrobe/sprite';
import { Warnings } from '../overlays/warnings';
import { defineMixableUi } from './mechanic-ui';

const PLATE: SpriteDesign = {
  themeColour: 'board-wall',
  shapes: [
    { path: 'M-50-50H50V50H-50Z', fill: OWN_COLOUR, stroke: '#00000059', width: 5 },
    line('M-42 42V-42H42', '#ffffff38', 5),
    line('M-42 43H43V-42', SHADE, 5),
    {
      path: [-26, 26].flatMap((x) => [-26, 26].map((y) => circle(x, y, 6))).join(''),
      fill: '#00000045',
    },
  ],
};

@Component({
  selector: 'app-shrink-art',
  template: '',
  styles: `
    app-snake-board td[data-look='ring'] {
      background: var(--sprite-plate) center / 100% 100%;
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ShrinkArt {}

export const shrinkUi = defineMixableUi({
  rules: shrink,
  name: $localize`:mechanic|:Shrink`,
  sentence: $localize`The walls close in, so get off the stripes before they do.`,
  group: 'board',
  skin(value) {
    if (kindOf(value) === RING.cell) return { cell: 'wall', look: 'ring' };
    return floorKindOf(value) === HOLE.cell ? { floor: 'ring' } : null;
  },
  art: ShrinkArt,
  sprites: { plate: PLATE },
  overlays: [Warnings],
  cues: {
    ringWarned: {
      cue: 'tap',
      sound: [
        {
          wave: 'square',
          hertz: 659,
          notes: [0, -4, 0, -4],
          gap: 0.13,
          seconds: 0.12,
          level: 0.22,
        },
      ],
    },
    ringClosed: {
      cue: 'smash',
      sound: [
        { wave: 'sawtooth', hertz: 98, slide: -7, seconds: 0.35, level: 0.4 },
        { wave: 'noise', hertz: 400, slide: -12, seconds: 0.3, level: 0.4 },
      ],
    },
    tailCrushed: 'hurt',
  },
  endings: {
    crushed: ({ names }) => ({
      you: $localize`You were caught by the closing wall.`,
      one: $localize`${names}:name: was caught by the closing wall.`,
      several: $localize`${names}:names: were caught by the closing wall.`,
      withYou: $localize`${names}:youAndOthers: were caught by the closing wall.`,
    }),
  },
});
