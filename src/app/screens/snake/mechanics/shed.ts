/** Shedding on the page: pebbles on the part of a body that will turn to stone, and then boulders. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { floorKindOf } from '@games/snake/core/floor';
import { shed } from '@games/snake/mechanics/shed/shed';
import { CRACKED_STONE, SKIN, STONE } from '@games/snake/mechanics/shed/stone';
import {
  circle,
  edged,
  line,
  OWN_COLOUR,
  SHADE,
  type SpriteDesign,
} from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const GREY = { colour: '#9aa3ad', themeColour: 'board-wall' };
const LIGHT = '#ffffff59';
const FACET = '#00000030';
const CRACK = '#14181fb0';
const SHADOW = { path: 'M-46 40a46 9 0 0 0 92 0a46 9 0 0 0-92 0', fill: SHADE };

const BOULDER: SpriteDesign = {
  ...GREY,
  shapes: [
    SHADOW,
    edged('M-45 16-38-24-12-44 24-40 45-12 44 26 26 44-28 44Z'),
    { path: 'M-36-22-11-41 22-37 12-14-18-8Z', fill: LIGHT },
    { path: 'M12-14 43-11 42 25 25 42-27 42-43 17 6 22Z', fill: FACET },
    { path: circle(-22, 6, 3) + circle(26, 10, 3.5) + circle(16, 30, 2.5), fill: '#00000040' },
  ],
};

/** Split in two, so that it differs in shape and not only in its lines. */
const CRACKED_BOULDER: SpriteDesign = {
  ...GREY,
  shapes: [
    SHADOW,
    edged('M-46 18-41-20-18-40-8-20-19-4-5 12-13 28-5 44-29 44Z'),
    edged('M-1-41 27-36 46-8 44 22 32 28 26 44 8 44 1 29 10 11-4-5 6-19Z'),
    { path: 'M-38-18-19-35-12-20-22-8ZM5-37 25-33 33-20 11-20Z', fill: LIGHT },
    { path: 'M-43 21-17 28-9 42-28 42ZM13 13 43 4 42 21 30 27 25 42 9 42 4 29Z', fill: FACET },
    line('M-41 2-30 6-27 15M44-6 30-4 24-12', CRACK, 4),
  ],
};

const PEBBLE: SpriteDesign = {
  ...GREY,
  shapes: [
    {
      path: 'M-22 6-16-16 4-23 21-10 20 13 2 23Z',
      fill: OWN_COLOUR,
      stroke: CRACK,
      width: 5,
    },
    line('M-11-10 3-14', LIGHT, 6),
  ],
};

@Component({
  selector: 'app-shed-art',
  template: '',
  styles: `
    @use '../drawing/things';

    app-snake-board {
      td[data-look='stone'] {
        @include things.sprite(stone);
      }

      td[data-look='cracked-stone'] {
        @include things.sprite(cracked-stone);
      }

      // The layer puts pebbles on the body, and the cells can only dull it.
      &:not(.layered) td[data-floor='skin'][data-cell='body'] {
        color: var(--board-wall);
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ShedArt {}

export const shedUi = defineMixableUi({
  rules: shed,
  name: $localize`Stone skin`,
  sentence: $localize`Each food makes you shed a skin of stone, which crumbles two foods later.`,
  group: 'body',
  skin(value) {
    if (kindOf(value) === STONE.cell) return { cell: 'wall', look: 'stone' };
    if (kindOf(value) === CRACKED_STONE.cell) return { cell: 'wall', look: 'cracked-stone' };
    return floorKindOf(value) === SKIN.cell ? { floor: 'skin' } : null;
  },
  art: ShedArt,
  sprites: { stone: BOULDER, 'cracked-stone': CRACKED_BOULDER },
  floors: { [SKIN.cell]: PEBBLE },
  cues: {
    // It is heard on many ticks in a row, so it is short and low.
    stoneLaid: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 196, slide: -5, seconds: 0.06, level: 0.3 },
        { wave: 'noise', hertz: 700, seconds: 0.04, level: 0.15 },
      ],
    },
    stonesCracked: {
      cue: 'tap',
      sound: [
        {
          wave: 'noise',
          hertz: 2600,
          notes: [0, -4],
          gap: 0.05,
          delay: 0.08,
          seconds: 0.05,
          level: 0.55,
        },
      ],
    },
    stonesCrumbled: {
      cue: 'tap',
      sound: [
        {
          wave: 'noise',
          hertz: 600,
          notes: [0, -3, -7, -12],
          gap: 0.06,
          delay: 0.15,
          seconds: 0.14,
          level: 0.5,
        },
      ],
    },
  },
});
