/** Gates on the page: a row of sockets in the floor, out of which bars rise. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { floorDirectionOf, floorKindOf } from '@games/snake/core/floor';
import { GATE, GATE_TRACK } from '@games/snake/mechanics/gates/gate';
import { gates } from '@games/snake/mechanics/gates/gates';
import {
  circle,
  edged,
  line,
  OWN_COLOUR,
  type SpriteDesign,
} from '../../snake-art/wardrobe/sprite';
import { Warnings } from '../overlays/warnings';
import { defineMixableUi } from './mechanic-ui';

const INK = '#1a0d0dcc';

const BARS: SpriteDesign = {
  themeColour: 'board-wall',
  shapes: [
    line('M-50-16H50M-50 26H50', INK, 17),
    line('M-50-16H50M-50 26H50', '#f2b632', 10),
    ...[-25, 25].flatMap((x) => [
      {
        path: `M${x - 14} 46V-28L${x}-47 ${x + 14}-28V46Z`,
        fill: OWN_COLOUR,
        stroke: INK,
        width: 5,
      },
      line(`M${x - 6}-25V38`, '#ffffff70', 4),
      edged(circle(x + 2, -16, 5) + circle(x + 2, 26, 5), '#f2b632'),
    ]),
  ],
};

const SOCKETS: SpriteDesign = {
  themeColour: 'board-wall',
  shapes: [
    { path: 'M-50-18H50V18H-50Z', fill: '#80808030' },
    line(circle(-25, 0, 9) + circle(25, 0, 9), OWN_COLOUR, 6),
  ],
};

@Component({
  selector: 'app-gates-art',
  template: '',
  styles: `
    app-snake-board {
      td[data-cell='empty'][data-floor^='gate'] {
        background: var(--sprite-sockets) center / 100% 100%;
      }

      td[data-look='gate'] {
        background: var(--sprite-bars) center / 100% 100%;
      }

      // A gate along a column stands upright on the turned board.
      td[data-floor='gate-down']:is([data-cell='empty'], [data-look='gate']) {
        rotate: 90deg;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class GatesArt {}

export const gatesUi = defineMixableUi({
  rules: gates,
  name: $localize`Gates`,
  sentence: $localize`Gates open and shut, and stripes warn you before they close.`,
  group: 'board',
  skin: (value) => ({
    ...(floorKindOf(value) === GATE_TRACK.cell && { floor: `gate-${floorDirectionOf(value)}` }),
    ...(kindOf(value) === GATE.cell && { cell: 'wall', look: 'gate' }),
  }),
  art: GatesArt,
  sprites: { bars: BARS, sockets: SOCKETS },
  overlays: [Warnings],
  // Only the shutting is heard, since other gates open in the same tick.
  cues: {
    gateShut: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 196, notes: [0, -5], gap: 0.06, seconds: 0.08, level: 0.35 },
        { wave: 'noise', hertz: 2600, seconds: 0.04, delay: 0.06, level: 0.15 },
      ],
    },
  },
});
