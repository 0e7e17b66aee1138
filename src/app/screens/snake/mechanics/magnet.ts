/** The magnet on the page: food wears a small horseshoe. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { magnet } from '@games/snake/mechanics/magnet';
import { edged, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { isLoose, LOOSE } from './dressing/loose';
import { defineMixableUi } from './mechanic-ui';

const HORSESHOE: SpriteDesign = {
  shapes: [
    {
      path: 'M-47 6H-33V26A6 6 0 0 0-21 26V6H-7V27A20 20 0 0 1-47 27Z',
      fill: '#3d8bff',
      stroke: '#0d1630',
      width: 5,
    },
    edged('M-47 6H-33V17H-47ZM-21 6H-7V17H-21Z', '#ffffff'),
  ],
};

@Component({
  selector: 'app-magnet-art',
  template: '',
  styles: `
    @use 'dressing/dressed';
    @include dressed.layers;
    @include dressed.moving;

    // It would hide a shell's open side, or the sign on a portal, a key or a pick-up.
    app-snake-board td[data-cell='food']:not([data-look*='shell-'], [data-look~='portal']) {
      --badge: var(--sprite-horseshoe);
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class MagnetArt {}

export const magnetUi = defineMixableUi({
  rules: magnet,
  name: 'Magnet',
  noun: 'a magnet',
  sentence: 'Food that is near you slides into your mouth.',
  group: 'Food',
  whyNotWith: { shy: 'A magnet pulls food toward you, and shy food runs away from you.' },
  skin: (value) => (isLoose(value) ? { look: LOOSE } : null),
  art: MagnetArt,
  sprites: { horseshoe: HORSESHOE },
  cues: {
    foodPulled: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 196, slide: 12, seconds: 0.11, attack: 0.05, level: 0.28 },
      ],
    },
  },
});
