/** Passing on the page. The layer paints one body over another where they cross. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { icu } from '@app/shared/formatting/icu';
import { passing, RACE_POINTS } from '@games/snake/mechanics/passing';
import { defineMixableUi } from './mechanic-ui';
import { STALEMATE_WORDS } from './stopping';

@Component({
  selector: 'app-passing-art',
  template: '',
  styles: `
    // A cell in which a snake turned right round.
    @each $side in up, right, down, left {
      app-snake-board:not(.layered) td[data-look~='#{$side}-#{$side}'] {
        background: radial-gradient(closest-side, currentcolor 92%, transparent);
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class PassingArt {}

export const passingUi = defineMixableUi({
  rules: passing,
  name: $localize`No crash`,
  sentence: $localize`Nothing can hurt you, so slide over snakes and grow until you could fill the board.`,
  rivalsSentence: icu(
    $localize`Without a finish line or a clock, the first to {points, plural, one {# point} other {# points}} wins.`,
    { points: RACE_POINTS },
  ),
  group: 'body',
  whyNotWith: {
    lives: $localize`With No crash nothing can hurt you, so you would never need Lives.`,
  },
  art: PassingArt,
  cues: {
    blocked: 'bump',
    bodyCrossed: {
      cue: 'tap',
      sound: [{ wave: 'sine', hertz: 392, slide: 7, seconds: 0.14, attack: 0.04, level: 0.35 }],
    },
  },
  endings: {
    stalemate: STALEMATE_WORDS,
    raceWon: () =>
      icu($localize`The race to {points, plural, one {# point} other {# points}} is over.`, {
        points: RACE_POINTS,
      }),
  },
});
