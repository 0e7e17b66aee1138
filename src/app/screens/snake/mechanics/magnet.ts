/** The magnet on the page: food lies in a horseshoe. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { magnet } from '@games/snake/mechanics/magnet';
import { type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { isLoose, LOOSE } from './dressing/loose';
import { pin } from './dressing/pin';
import { defineMixableUi } from './mechanic-ui';

/** It fills the cell, to be read on a phone, and the food lies in it. */
const HORSESHOE: SpriteDesign = {
  shapes: [
    {
      path: 'M-47-40H-26V4A26 24 0 0 0 26 4V-40H47V4A47 44 0 0 1-47 4Z',
      fill: '#2f7bff',
      stroke: '#0d1630',
      width: 5,
    },
    { path: 'M-47-44H-26V-18H-47ZM26-44H47V-18H26Z', fill: '#ffffff', stroke: '#0d1630', width: 5 },
  ],
};

const PIN = pin('#1f62e0', [
  { path: 'M-29-7H-10V6A10 10 0 0 0 10 6V-7H29V6A29 29 0 0 1-29 6Z', fill: '#ffffff' },
  { path: 'M-29-28H-10V-13H-29ZM10-28H29V-13H10Z', fill: '#ffffff' },
]);

@Component({
  selector: 'app-magnet-art',
  template: '',
  styles: `
    @use '../drawing/things';
    @use 'dressing/dressed';
    @include dressed.layers;
    @include dressed.moving;

    // The horseshoe would hide another mark, or the sign on a portal, a key or a pick-up.
    $crowded: ":not([data-cell='food']), [data-look*='shell-'], [data-look~='flips'], [data-look~='portal']";

    #{dressed.$cell}[data-look~='pulled'] {
      &:not(#{$crowded}) {
        @include things.larger-on-a-phone;

        --shrunk: 70%;
        --cradle: var(--sprite-horseshoe);
      }

      &:is(#{$crowded}) {
        @include dressed.pinned;

        --magnet-pin: var(--sprite-magnet-pin);
      }

      // These keep their size, or the board's edge would cut a key's number off.
      &:not([data-cell='food']) {
        --enlarged: 1;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class MagnetArt {}

export const magnetUi = defineMixableUi({
  rules: magnet,
  name: $localize`Magnet`,
  sentence: $localize`Food that is near you slides into your mouth.`,
  group: 'food',
  whyNotWith: { shy: $localize`A magnet pulls food toward you, and shy food runs away from you.` },
  skin: (value) => (isLoose(value) ? { look: `${LOOSE} pulled` } : null),
  art: MagnetArt,
  sprites: { horseshoe: HORSESHOE, 'magnet-pin': PIN },
  cues: {
    foodPulled: {
      cue: 'tap',
      sound: [
        { wave: 'triangle', hertz: 196, slide: 12, seconds: 0.11, attack: 0.05, level: 0.28 },
      ],
    },
  },
});
