/** Shells on the page: a plate of armour on each solid side. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { DIRECTIONS } from '@engine/geometry';
import { sideBit } from '@games/snake/mechanics/shared/hard-food';
import { shellIn, shells } from '@games/snake/mechanics/shells';
import { line, OWN_COLOUR, SHINE, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

/** The plate for a side, counted clockwise from the top. It is thick and plain, to be read on a phone. */
function plate(side: number): SpriteDesign {
  const at = (x: number, y: number): string =>
    [`${x} ${y}`, `${-y} ${x}`, `${-x} ${-y}`, `${y} ${-x}`][side] ?? '';
  const rim = `M${at(-46, -44)}Q${at(-32, -48)} ${at(0, -48)}Q${at(32, -48)} ${at(46, -44)}`;
  return {
    colour: '#8d5a34',
    themeColour: 'board-wall',
    shapes: [
      {
        path: `${rim}L${at(26, -24)}Q${at(0, -29)} ${at(-26, -24)}Z`,
        fill: OWN_COLOUR,
        stroke: '#24130a',
        width: 6,
      },
      line(`M${at(-24, -38)}L${at(24, -38)}`, SHINE, 7),
    ],
  };
}

@Component({
  selector: 'app-shells-art',
  template: '',
  styles: `
    @use '../drawing/things';
    @use 'dressing/dressed';
    @include dressed.layers;

    #{dressed.$cell}[data-look*='shell-'] {
      @include things.larger-on-a-phone;

      --shrunk: 68%;
    }

    @each $side, $turned in (up: left, right: up, down: right, left: down) {
      #{dressed.$cell}[data-look~='shell-#{$side}'] {
        --shell-#{$side}: var(--sprite-shell-#{$side});
      }
      #{dressed.$turned-cell}[data-look~='shell-#{$side}'] {
        --shell-#{$side}: var(--sprite-shell-#{$turned});
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ShellsArt {}

export const shellsUi = defineMixableUi({
  rules: shells,
  name: $localize`:mechanic|:Shells`,
  sentence: $localize`Food hides in a hard shell, so bite it from an open side.`,
  group: 'food',
  skin(value) {
    const solid = DIRECTIONS.filter((side) => shellIn(value) & sideBit(side));
    const words = solid.map((side) => `shell-${side}`);
    return solid.length > 0 ? { look: ['dressed', ...words].join(' ') } : null;
  },
  art: ShellsArt,
  sprites: Object.fromEntries(DIRECTIONS.map((side, index) => [`shell-${side}`, plate(index)])),
  cues: {
    shellBroken: {
      cue: 'tap',
      sound: [
        { wave: 'noise', hertz: 3200, notes: [0, -7], gap: 0.035, seconds: 0.05, level: 0.5 },
        { wave: 'square', hertz: 330, slide: -12, seconds: 0.05, level: 0.15 },
      ],
    },
  },
});
