/** Flip on the page: two arrows chase each other round the food, as a sign of the swap. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { flip } from '@games/snake/mechanics/flip';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-flip-art',
  template: '',
  styles: `
    $ring: 'M-43-12A45 45 0 0 1 30-33M43 12A45 45 0 0 1-30 33';
    $tips: 'M38-44 42-20 18-25ZM-38 44-42 20-18 25Z';
    $arrows: "%3Cpath d='#{$ring}' fill='none'/%3E%3Cpath d='#{$tips}' transform='scale(.96)'/%3E";

    // Food that has a look of its own keeps it. The arrows are white on dark, to show on any ground.
    app-snake-board td[data-cell='food'][data-look=''] {
      background:
        var(--sprite-food) center / 66% 66% no-repeat,
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='-52 -52 104 104' stroke-linecap='round' stroke-linejoin='round'%3E%3Cg stroke='%23223' stroke-width='11'%3E#{$arrows}%3C/g%3E%3Cg stroke='white' fill='white' stroke-width='5'%3E#{$arrows}%3C/g%3E%3C/svg%3E")
          center / 100% 100% no-repeat;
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
