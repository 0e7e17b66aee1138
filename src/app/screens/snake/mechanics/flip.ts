/** Flip on the page: two arrows chase each other round the food, as a sign of the swap. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { Cell, kindOf } from '@games/snake/core/cell';
import { flip } from '@games/snake/mechanics/flip';
import type { Shape } from '../../snake-art/wardrobe/sprite';
import { pin } from './dressing/pin';
import { defineMixableUi } from './mechanic-ui';

/** `side` is 1 for the upper arrow, and -1 for the lower. They are fat, to be read on a phone. */
function arrow(side: number): Shape {
  const at = (x: number, y: number): string => `${side * x} ${side * y}`;
  return {
    path: `M${at(-47, -8)}Q${at(-40, -44)} ${at(10, -41)}L${at(10, -49)}L${at(48, -24)}L${at(10, -6)}L${at(10, -22)}Q${at(-24, -26)} ${at(-30, -4)}Z`,
    fill: '#ffd21f',
    stroke: '#222233',
    width: 5,
  };
}

/** The same two arrows, straight and plain enough for a corner. */
const PIN = pin('#ffd21f', [
  { path: 'M-32-24H6V-38L36-16 6 4V-9H-32ZM32 24H-6V38L-36 16-6-4V9H32Z', fill: '#222233' },
]);

@Component({
  selector: 'app-flip-art',
  template: '',
  styles: `
    @use '../drawing/things';
    @use 'dressing/dressed';
    @include dressed.layers;

    $crowded: "[data-look*='shell-'], [data-look~='pulled'], [data-look~='winged'], [data-look~='portal']";

    #{dressed.$cell}[data-look~='flips'] {
      &:not(#{$crowded}) {
        @include things.larger-on-a-phone;

        --shrunk: 64%;
        --cradle: var(--sprite-swap);
      }

      &:is(#{$crowded}) {
        @include dressed.pinned;

        --flip-pin: var(--sprite-flip-pin);
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class FlipArt {}

export const flipUi = defineMixableUi({
  rules: flip,
  name: $localize`:mechanic|:Flip`,
  sentence: $localize`Each food swaps your head and tail.`,
  group: 'body',
  skin: (value) => (kindOf(value) === Cell.Food ? { look: 'dressed flips' } : null),
  art: FlipArt,
  sprites: { swap: { shapes: [arrow(1), arrow(-1)] }, 'flip-pin': PIN },
  cues: {
    flipped: {
      cue: 'jump',
      // Two slides that cross, as the ends do.
      sound: [
        { wave: 'sine', hertz: 330, slide: 14, seconds: 0.3, attack: 0.08, level: 0.3 },
        { wave: 'sine', hertz: 784, slide: -14, seconds: 0.3, attack: 0.08, level: 0.25 },
        { wave: 'noise', hertz: 900, slide: 19, seconds: 0.25, attack: 0.1, level: 0.2 },
      ],
    },
  },
});
