/** Portals on the page: swirling rings, and each pair shares a number as well as a colour. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { Cell, kindOf } from '@games/snake/core/cell';
import { portals } from '@games/snake/mechanics/portals';
import { markOf } from '@games/snake/mechanics/shared/food-cell';
import { line, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { NUMERALS } from './dressing/numerals';
import { defineMixableUi } from './mechanic-ui';

const NUMERAL_SPRITES: Record<string, SpriteDesign> = Object.fromEntries(
  NUMERALS.map((path, index) => [`numeral-${index + 1}`, { shapes: [line(path, '#ffffff', 8)] }]),
);

@Component({
  selector: 'app-portals-art',
  template: '',
  styles: `
    $pairs: 10;

    app-snake-board {
      td[data-cell='food'][data-look~='portal'] {
        background:
          var(--numeral) center / 100% 100%,
          radial-gradient(closest-side, #14122e 52%, transparent 76% 86%, rgb(20 18 46 / 70%) 92%),
          repeating-conic-gradient(transparent 0, rgb(255 255 255 / 80%) 16%, transparent 20%),
          var(--pair);
        clip-path: circle(49%);
      }

      @for $pair from 1 through $pairs {
        [data-look~='pair-#{$pair}'] {
          --pair: hsl(#{$pair * 108 + 90}deg 85% 60%);
          --numeral: var(--sprite-numeral-#{$pair});
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class PortalsArt {}

export const portalsUi = defineMixableUi({
  rules: portals,
  name: $localize`Portals`,
  sentence: $localize`The rings are your food: eat one, and pop out of the other with the same number.`,
  group: 'food',
  skin: (value) =>
    kindOf(value) === Cell.Food && markOf(value) ? { look: `portal pair-${markOf(value)}` } : null,
  art: PortalsArt,
  sprites: NUMERAL_SPRITES,
});
