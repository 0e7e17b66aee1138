/** Gaps on the page. The layer paints beads on a thread, and without it a gap is a dot. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { isGap } from '@games/snake/core/cell';
import { gaps } from '@games/snake/mechanics/gaps';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-gaps-art',
  template: '',
  styles: `
    app-snake-board:not(.layered) td[data-cell='gap'][data-look] {
      background: radial-gradient(closest-side, currentcolor 16%, transparent 22%);
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class GapsArt {}

export const gapsUi = defineMixableUi({
  rules: gaps,
  name: $localize`Beads`,
  sentence: $localize`Your body is a string of beads, and a head can slip between them.`,
  group: 'body',
  skin: (value) => (isGap(value) ? { cell: 'gap' } : null),
  art: GapsArt,
  cues: {
    gapPassed: {
      cue: 'bounce',
      // A plucked thread.
      sound: [
        { wave: 'triangle', hertz: 880, slide: 3, seconds: 0.22, level: 0.45 },
        { wave: 'sine', hertz: 1760, seconds: 0.1, level: 0.2 },
      ],
    },
  },
});
