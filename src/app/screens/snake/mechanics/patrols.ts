/** Patrols on the page: beetles with pincers, which face the way that they walk. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { PATROL, patrols, unpackPatrol } from '@games/snake/mechanics/patrols';
import {
  circle,
  line,
  OWN_COLOUR,
  SHINE,
  type SpriteDesign,
} from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const DARK = '#2a1238';
/** Shows the dark legs on a dark ground. */
const HALO = '#f4f1ff';

const LIMBS =
  'M-26 4-42-8M-28 18H-44M-24 32-38 42M26 4H43M28 18 43 26M24 32 34 44M-14-31Q-22-42-9-44M14-31Q22-42 9-44';

/** It faces up. */
const BEETLE: SpriteDesign = {
  colour: '#ff7a1a',
  themeColour: 'board-brick',
  shapes: [
    line(LIMBS, HALO, 12),
    { path: circle(0, -17, 23), fill: HALO },
    line(LIMBS, DARK, 7),
    { path: circle(0, -17, 20), fill: DARK },
    {
      path: 'M-29 8Q-29-10 0-10T29 8C31 32 16 47 0 47S-31 32-29 8Z',
      fill: OWN_COLOUR,
      stroke: DARK,
      width: 4,
    },
    line('M-23 20 0 6 23 20M-15 37 0 27 15 37', DARK, 7),
    line('M-21 6Q-19-1-11-3', SHINE, 4),
    { path: 'M-19-30-2-22A9 9 0 1 1-19-30ZM19-30 2-22A9 9 0 1 0 19-30Z', fill: '#ffffff' },
    { path: circle(-10, -22, 3.5) + circle(10, -22, 3.5), fill: DARK },
  ],
};

/** The layer paints the beetles. The cells do so only while it does not show. */
@Component({
  selector: 'app-patrols-art',
  template: '',
  styles: `
    app-snake-board:not(.layered) {
      td[data-cell='patrol'] {
        background: var(--sprite-beetle) center / 100% 100%;
      }

      @each $heading, $angle in (right: 90deg, down: 180deg, left: 270deg) {
        td[data-look~='walks-#{$heading}'] {
          rotate: $angle;
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class PatrolsArt {}

export const patrolsUi = defineMixableUi({
  rules: patrols,
  name: $localize`Beetles`,
  sentence: $localize`Beetles march to and fro, so keep your head out of their way.`,
  group: 'board',
  options: { 1: '1', 2: '2', 3: '3', 4: '4', 5: '5', 6: '6' },
  skin: (value) =>
    kindOf(value) === PATROL.cell
      ? { cell: 'patrol', look: `walks-${unpackPatrol(value).heading}` }
      : null,
  sprites: { beetle: BEETLE },
  art: PatrolsArt,
  cues: {
    patrolTurned: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 1319, notes: [0, 3], gap: 0.04, seconds: 0.03, level: 0.25 },
      ],
    },
  },
  endings: {
    patrol: ({ names }) => ({
      you: $localize`You were caught by a beetle.`,
      one: $localize`${names}:name: was caught by a beetle.`,
      several: $localize`${names}:names: were caught by a beetle.`,
      withYou: $localize`${names}:youAndOthers: were caught by a beetle.`,
    }),
  },
});
