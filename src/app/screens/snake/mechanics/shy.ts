/** Shy food on the page: it has a face, and wide eyes in the tick before it runs. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { STARTLED_BIT } from '@games/snake/mechanics/shared/food-cell';
import { shy } from '@games/snake/mechanics/shy';
import { circle, edged, line, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { isLoose, LOOSE } from './dressing/loose';
import { defineMixableUi } from './mechanic-ui';

const INK = '#22101a';

const BASHFUL: SpriteDesign = {
  shapes: [
    { path: circle(-25, 21, 7) + circle(25, 21, 7), fill: '#ffd0dcb0' },
    edged(circle(-13, 4, 11) + circle(13, 4, 11), '#ffffff'),
    { path: circle(-16, 7, 6) + circle(10, 7, 6), fill: INK },
    line('M-5 24Q0 28 5 24', INK, 4),
  ],
};

const STARTLED: SpriteDesign = {
  shapes: [
    edged(circle(-16, 0, 16) + circle(16, 0, 16), '#ffffff'),
    { path: circle(-15, 0, 5) + circle(15, 0, 5) + circle(0, 28, 8), fill: INK },
  ],
};

const SWEAT: SpriteDesign = {
  shapes: [edged('M36-47C42-38 47-32 47-26A11 11 0 0 1 25-26C25-32 30-38 36-47Z', '#8fdcff')],
};

@Component({
  selector: 'app-shy-art',
  template: '',
  styles: `
    @use 'dressing/dressed';
    @include dressed.layers;
    @include dressed.moving;

    app-snake-board {
      td[data-look~='startled'] {
        --badge: var(--sprite-sweat);
      }

      // A key, a pick-up and a portal have a sign to be read where the face would be.
      td:is([data-cell='food'], [data-cell='bonus']):not([data-look~='portal']) {
        --face: var(--sprite-bashful);

        &[data-look~='startled'] {
          --face: var(--sprite-startled);
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ShyArt {}

export const shyUi = defineMixableUi({
  rules: shy,
  name: $localize`Shy food`,
  sentence: $localize`Food runs away from you, but you are faster.`,
  group: 'food',
  skin: (value) =>
    isLoose(value) ? { look: value & STARTLED_BIT ? `${LOOSE} startled` : LOOSE } : null,
  art: ShyArt,
  sprites: { bashful: BASHFUL, startled: STARTLED, sweat: SWEAT },
  cues: {
    foodFled: {
      cue: 'tap',
      sound: [{ wave: 'sine', hertz: 1047, slide: 7, seconds: 0.09, level: 0.28 }],
    },
  },
});
