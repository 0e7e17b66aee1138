/** Powers on the page: each pick-up has its own picture, and a gauge shows what is active. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { powers } from '@games/snake/mechanics/powers/powers';
import { PICK_UP, POWERS } from '@games/snake/mechanics/powers/things';
import { markOf } from '@games/snake/mechanics/shared/food-cell';
import { edged, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';
import { POWER_PICTURES } from './power-art/pictures';
import { PowerGauge } from './power-art/power-gauge';

/** What any pick-up turns into as it is swallowed. */
const SPARKLE: SpriteDesign = {
  colour: '#8fe3ff',
  themeColour: 'board-ink',
  shapes: [edged('M0-46Q6-6 46 0 6 6 0 46-6 6-46 0-6-6 0-46Z')],
};

@Component({
  selector: 'app-powers-art',
  template: '',
  styles: `
    @use '../drawing/things';

    app-snake-board {
      td[data-cell='power'] {
        @include things.upright;

        background: var(--picture) center / 100% 100% no-repeat;
      }

      @each $power in shield, slow, ghost, trim {
        td[data-look~='power-#{$power}'] {
          --picture: var(--sprite-#{$power});
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class PowersArt {}

export const powersUi = defineMixableUi({
  rules: powers,
  name: $localize`:mechanic|:Powers`,
  sentence: $localize`A shield saves you once, a snail slows time, a ghost slips through snakes, and scissors trim your tail.`,
  group: 'food',
  skin: (value) =>
    kindOf(value) === PICK_UP.cell
      ? { cell: 'power', look: `power-${POWERS[markOf(value) - 1] ?? 'shield'}` }
      : null,
  art: PowersArt,
  foods: { power: SPARKLE },
  sprites: POWER_PICTURES,
  gauge: () => PowerGauge,
  cues: {
    powerSpawned: {
      cue: 'jump',
      sound: [{ wave: 'sine', hertz: 1319, notes: [0, 3, 8], gap: 0.07, seconds: 0.2, level: 0.2 }],
    },
    powerGained: {
      cue: 'bonus',
      sound: [
        {
          wave: 'square',
          hertz: 262,
          notes: [0, 7, 12, 16, 19],
          gap: 0.05,
          seconds: 0.1,
          level: 0.16,
        },
        { wave: 'sine', hertz: 523, slide: 24, seconds: 0.4, attack: 0.1, level: 0.3 },
      ],
    },
    powerEnded: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 784, notes: [0, -7, -12], gap: 0.08, seconds: 0.14, level: 0.4 },
      ],
    },
    shieldBroken: {
      cue: 'smash',
      sound: [
        { wave: 'noise', hertz: 5000, slide: -12, seconds: 0.3, level: 0.35 },
        { wave: 'triangle', hertz: 880, notes: [0, 7], slide: -2, seconds: 0.45, level: 0.22 },
      ],
    },
  },
});
