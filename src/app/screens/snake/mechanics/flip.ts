/** Flip on the page: two arrows chase each other round the food, as a sign of the swap. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { flip } from '@games/snake/mechanics/flip';
import type { Shape } from '../../snake-art/wardrobe/sprite';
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

@Component({
  selector: 'app-flip-art',
  template: '',
  styles: `
    @use '../drawing/things';

    // Food that has a look of its own keeps it.
    app-snake-board td[data-cell='food'][data-look=''] {
      @include things.larger-on-a-phone;

      background:
        var(--sprite-food) center / 64% 64% no-repeat,
        var(--sprite-swap) center / 100% 100% no-repeat;
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class FlipArt {}

export const flipUi = defineMixableUi({
  rules: flip,
  name: 'Flip',
  noun: 'flipping',
  sentence: 'Each food swaps your head and tail.',
  group: 'Body',
  art: FlipArt,
  sprites: { swap: { shapes: [arrow(1), arrow(-1)] } },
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
