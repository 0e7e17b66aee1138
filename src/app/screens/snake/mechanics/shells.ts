/** Shells on the page: a plate of armour on each solid side. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { DIRECTIONS } from '@engine/geometry';
import { sideBit } from '@games/snake/mechanics/shared/hard-food';
import { shellIn, shells } from '@games/snake/mechanics/shells';
import { line, OWN_COLOUR, SHINE, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

/** The plate for a side, counted clockwise from the top. Plates meet at the corners of the cell. */
function plate(side: number): SpriteDesign {
  const at = (x: number, y: number): string =>
    [`${x} ${y}`, `${-y} ${x}`, `${-x} ${-y}`, `${y} ${-x}`][side] ?? '';
  const rim = `M${at(-42, -42)}Q${at(-32, -48)} ${at(0, -48)}Q${at(32, -48)} ${at(42, -42)}`;
  const ribs = [-14, 14].map((x) => `M${at(x, -46)}L${at(x * 0.7, -31)}`).join('');
  return {
    colour: '#8d5a34',
    themeColour: 'board-wall',
    shapes: [
      {
        path: `${rim}L${at(27, -25)}Q${at(0, -33)} ${at(-27, -25)}Z`,
        fill: OWN_COLOUR,
        stroke: '#24130a',
        width: 4,
      },
      line(`M${at(-31, -40)}Q${at(0, -45)} ${at(31, -40)}`, SHINE, 4),
      line(ribs, '#24130a99', 3),
    ],
  };
}

@Component({
  selector: 'app-shells-art',
  template: '',
  styles: `
    @use 'dressing/dressed';
    @include dressed.layers;

    #{dressed.$cell}[data-look*='shell-'] {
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
  name: 'Shells',
  noun: 'shells',
  sentence: 'Food hides in a hard shell, so bite it from an open side.',
  group: 'Food',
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
