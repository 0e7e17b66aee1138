/** Locks on the page: chests and keys. From the second on, a pair shares a number as well as a colour. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { CHEST, KEY, locks } from '@games/snake/mechanics/locks';
import { markOf } from '@games/snake/mechanics/shared/food-cell';
import {
  circle,
  edged,
  line,
  OWN_COLOUR,
  SHADE,
  SHINE,
  type SpriteDesign,
} from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const GOLD = { colour: '#ffcb2e', themeColour: 'board-bonus' };
const DARK = '#35200a';
const KEY_LINES = `${circle(-21, -21, 17)}M-8-8 36 36M19 19 7 31M33 33 22 44`;

const GOLDEN_KEY: SpriteDesign = {
  ...GOLD,
  shapes: [
    line(KEY_LINES, DARK, 19),
    line(KEY_LINES, OWN_COLOUR, 12),
    line('M-37-25Q-35-35-25-37', SHINE, 4),
  ],
};

const TREASURE_CHEST: SpriteDesign = {
  ...GOLD,
  shapes: [
    {
      path: 'M-45 43V-14Q-45-41-20-41H20Q45-41 45-14V43Z',
      fill: '#a8502a',
      stroke: DARK,
      width: 5,
    },
    { path: 'M-43-4H43V41H-43Z', fill: SHADE },
    line('M-14-31H14', SHINE, 5),
    edged('M-36-35-24-41V43H-36ZM36-35 24-41V43H36Z'),
    edged('M-46-10H46V0H-46Z'),
    edged('M-14-16H14V12Q14 23 0 25-14 23-14 12Z'),
    { path: `${circle(0, -1, 6)}M-3 0-5 15H5L3 0Z`, fill: DARK },
  ],
};

@Component({
  selector: 'app-locks-art',
  template: '',
  styles: `
    @use '../drawing/things';

    $marks: 10;
    $margin: calc((1 - var(--inner, 1)) * 50%);

    app-snake-board {
      td[data-cell='key'] {
        --picture: var(--sprite-key);

        @include things.sprite(key);
      }

      td[data-cell='chest'] {
        @include things.sprite(chest);
      }

      td[data-look*='lock-'] {
        position: relative;

        &::after {
          position: absolute;
          inset: $margin $margin auto auto;
          min-width: 1.15em;
          border-radius: 0.6em;
          background: var(--lock);
          box-shadow: 0 0 0 1px #14122e;
          color: #14122e;
          font: 700 calc(var(--unit) * var(--inner, 1) * 0.46) / 1.15 var(--font-display);
        }
      }

      @for $mark from 2 through $marks {
        td[data-look~='lock-#{$mark}']::after {
          --lock: hsl(#{$mark * 108 - 30}deg 90% 78%);

          content: '#{$mark}';
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class LocksArt {}

const NAMES: Partial<Record<number, string>> = { [CHEST.cell]: 'chest', [KEY.cell]: 'key' };

export const locksUi = defineMixableUi({
  rules: locks,
  name: $localize`:mechanic|:Locks`,
  sentence: $localize`Pick up the key to open the chest that holds your food.`,
  rivalsSentence: $localize`An open chest is open for everybody.`,
  group: 'food',
  skin(value) {
    const cell = NAMES[kindOf(value)];
    return cell ? { cell, look: `lock-${markOf(value)}` } : null;
  },
  art: LocksArt,
  foods: { key: GOLDEN_KEY },
  sprites: { chest: TREASURE_CHEST },
  cues: {
    keyEaten: {
      cue: 'tap',
      sound: [
        { wave: 'sine', hertz: 2093, notes: [0, 4, 0, 7], gap: 0.035, seconds: 0.12, level: 0.22 },
      ],
    },
    chestOpened: {
      cue: 'jump',
      sound: [
        { wave: 'square', hertz: 147, notes: [0, 5], gap: 0.06, seconds: 0.04, level: 0.18 },
        {
          wave: 'triangle',
          hertz: 523,
          notes: [0, 7, 12],
          gap: 0.06,
          delay: 0.14,
          seconds: 0.25,
          level: 0.25,
        },
      ],
    },
  },
});
