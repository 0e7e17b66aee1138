/** Portals on the page: swirling rings, and each pair shares a number as well as a colour. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { Cell, kindOf } from '@games/snake/core/cell';
import { portals } from '@games/snake/mechanics/portals';
import { markOf } from '@games/snake/mechanics/shared/food-cell';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-portals-art',
  template: '',
  styles: `
    $pairs: 10;

    app-snake-board {
      td[data-cell='food'][data-look~='portal'] {
        background:
          radial-gradient(closest-side, #14122e 52%, transparent 76% 86%, rgb(20 18 46 / 70%) 92%),
          repeating-conic-gradient(transparent 0, rgb(255 255 255 / 80%) 16%, transparent 20%),
          var(--pair);
        clip-path: circle(49%);
        color: white;
        font: 700 calc(var(--unit) * var(--inner, 1) * 0.5) / 0 var(--font-display);
        vertical-align: middle;
      }

      @for $pair from 1 through $pairs {
        [data-look~='pair-#{$pair}'] {
          --pair: hsl(#{$pair * 108 + 90}deg 85% 60%);

          &::after {
            content: '#{$pair}';
          }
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
});
