/** Crates on the page: wooden boxes, and the four corners of a box on the floor where one should go. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { floorKindOf } from '@games/snake/core/floor';
import { crates } from '@games/snake/mechanics/crates/crates';
import { CRATE, TARGET } from '@games/snake/mechanics/crates/things';
import {
  circle,
  edged,
  line,
  OWN_COLOUR,
  SHINE,
  type SpriteDesign,
} from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const DARK = '#4a2a0e';
const CORNERS = 'M-40-18V-40H-18M18-40H40V-18M40 18V40H18M-18 40H-40V18';

const WOODEN_CRATE: SpriteDesign = {
  colour: '#eab064',
  themeColour: 'board-brick',
  shapes: [
    { path: 'M-45-45H45V45H-45Z', fill: OWN_COLOUR, stroke: DARK, width: 6 },
    { path: 'M-29-29H29V29H-29Z', fill: '#5c2c0066', stroke: DARK, width: 3 },
    line('M-10-29V29M10-29V29', '#4a2a0e80', 3),
    { path: 'M-29 29V17L17-29H29V-17L-17 29Z', fill: OWN_COLOUR, stroke: DARK, width: 3 },
    line('M-24-38H24', SHINE, 4),
    line('M-37-37v0M37-37v0M-37 37v0M37 37v0', DARK, 6),
  ],
};

const BULLSEYE: SpriteDesign = {
  themeColour: 'board-ink',
  shapes: [
    line(CORNERS, OWN_COLOUR, 9),
    edged(circle(0, 0, 24), '#ffffff'),
    line(circle(0, 0, 19), '#e0342c', 8),
    { path: circle(0, 0, 7), fill: '#e0342c' },
  ],
};

/** The corners show round a snake that lies on the target. */
const UNDER_A_SNAKE: SpriteDesign = {
  themeColour: 'board-ink',
  shapes: [line(CORNERS, OWN_COLOUR, 9)],
};

@Component({
  selector: 'app-crates-art',
  template: '',
  styles: `
    @use '../drawing/things';

    app-snake-board {
      td[data-cell='crate'] {
        @include things.sprite(crate);
      }

      td[data-cell='empty'][data-floor='target'] {
        @include things.sprite(target);
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class CratesArt {}

export const cratesUi = defineMixableUi({
  rules: crates,
  name: $localize`Crates`,
  sentence: $localize`Push a crate onto a target to get the food inside.`,
  group: 'food',
  skin: (value) => ({
    ...(kindOf(value) === CRATE.cell && { cell: 'crate' }),
    ...(floorKindOf(value) === TARGET.cell && { floor: 'target' }),
  }),
  art: CratesArt,
  sprites: { crate: WOODEN_CRATE, target: BULLSEYE },
  floors: { [TARGET.cell]: UNDER_A_SNAKE },
  cues: {
    cratePushed: {
      cue: 'tap',
      sound: [
        { wave: 'noise', hertz: 420, slide: 4, seconds: 0.1, attack: 0.02, level: 0.5 },
        { wave: 'triangle', hertz: 110, seconds: 0.08, level: 0.35 },
      ],
    },
    crateDelivered: {
      cue: 'jump',
      sound: [
        { wave: 'triangle', hertz: 196, slide: -5, seconds: 0.08, level: 0.4 },
        { wave: 'sine', hertz: 392, slide: 17, delay: 0.04, seconds: 0.12, level: 0.4 },
      ],
    },
    crateBroken: {
      cue: 'smash',
      sound: [
        { wave: 'noise', hertz: 1200, notes: [0, -4, -9], gap: 0.05, seconds: 0.09, level: 0.5 },
        { wave: 'triangle', hertz: 147, slide: -9, seconds: 0.2, level: 0.35 },
      ],
    },
  },
});
