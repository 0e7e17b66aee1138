/** Arrows on the page. One shows through whatever stands on it, so that it never comes as a surprise. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { ARROW, arrowIn, arrows } from '@games/snake/mechanics/arrows';
import { OWN_COLOUR, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const MARK: SpriteDesign = {
  themeColour: 'board-ground',
  shapes: [{ path: 'M25 0-2 24V8H-24V-8H-2V-24Z', fill: OWN_COLOUR }],
};

@Component({
  selector: 'app-arrows-art',
  template: '',
  styles: `
    app-snake-board td[data-floor^='arrow'] {
      position: relative;

      &::before {
        content: '';
        position: absolute;
        inset: 0;
        background: var(--board-ink);
        rotate: calc(var(--way, 0deg) - var(--stood, 0deg));
        clip-path: polygon(50% 8%, 90% 54%, 64% 54%, 64% 90%, 36% 90%, 36% 54%, 10% 54%);
      }

      // Whatever stands on a cell contrasts with the ground's colour.
      &:not([data-cell='empty'])::before {
        background: var(--board-ground);
        scale: 0.6;
      }

      // Food has a pattern or a number in its middle, so there the arrow moves to the rim.
      &[data-cell='food']::before {
        background: var(--board-ink);
        transform: translateY(-42%);
      }

      // A portal's number needs more of the room.
      &[data-look~='portal']::before {
        scale: 0.4;
        transform: translateY(-105%);
      }
    }

    @each $way, $degrees in (right: 90deg, down: 180deg, left: 270deg) {
      app-snake-board td[data-floor='arrow-#{$way}']::before {
        --way: #{$degrees};
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ArrowsArt {}

export const arrowsUi = defineMixableUi({
  rules: arrows,
  name: $localize`:mechanic|:Arrows`,
  sentence: $localize`Food leaves arrows that turn you, unless you rub them out from the front.`,
  group: 'board',
  skin(value) {
    const way = arrowIn(value);
    return way && { floor: `arrow-${way}` };
  },
  art: ArrowsArt,
  floors: { [ARROW.cell]: MARK },
  cues: {
    arrowEntered: {
      cue: 'bounce',
      sound: [
        { wave: 'triangle', hertz: 440, slide: 12, seconds: 0.14, level: 0.5 },
        { wave: 'noise', hertz: 1500, slide: 19, seconds: 0.14, attack: 0.04, level: 0.3 },
      ],
    },
    arrowWorn: {
      cue: 'bump',
      sound: [
        { wave: 'noise', hertz: 2000, notes: [0, -5, -10], gap: 0.04, seconds: 0.06, level: 0.5 },
        { wave: 'triangle', hertz: 294, slide: -7, seconds: 0.16, level: 0.4 },
      ],
    },
  },
});
