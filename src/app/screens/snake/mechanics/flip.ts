/** Flip on the page: food is drawn in two halves that chase each other, as a sign of the swap. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { flip } from '@games/snake/mechanics/flip';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-flip-art',
  template: '',
  styles: `
    // Food that has a look of its own keeps it.
    app-snake-board td[data-cell='food'][data-look=''] {
      background:
        radial-gradient(closest-side, transparent 76%, var(--board-food) 80%),
        radial-gradient(20% 20% at 50% 31%, var(--board-food) 92%, transparent),
        radial-gradient(20% 20% at 50% 69%, var(--board-ground) 92%, transparent),
        linear-gradient(90deg, var(--board-food) 50%, var(--board-ground) 50%);
      clip-path: circle(47%);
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
