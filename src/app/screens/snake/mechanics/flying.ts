/** Flying food on the page: it has wings, and a wake that shows where it has come from. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { range } from '@engine/lists';
import { Cell } from '@games/snake/core/cell';
import { flightIn, flying } from '@games/snake/mechanics/flying';
import { DIAGONAL_SHIFT, FLIES_BIT } from '@games/snake/mechanics/shared/food-cell';
import { line, type Shape, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { LOOSE } from './dressing/loose';
import { defineMixableUi } from './mechanic-ui';

/** `side` is 1 for the right wing, and -1 for the left. */
function wing(side: number): Shape[] {
  const x = (distance: number): number => side * distance;
  const outline = `M${x(12)}-8C${x(16)}-30 ${x(30)}-42 ${x(46)}-44Q${x(51)}-32 ${x(44)}-24Q${x(51)}-14 ${x(42)}-7Q${x(44)} 6 ${x(24)} 8Z`;
  return [
    { path: outline, fill: '#ffffff', stroke: '#27405e', width: 4 },
    line(`M${x(44)}-24 ${x(32)}-19M${x(42)}-7 ${x(32)}-6`, '#7ea6cf', 3.5),
  ];
}

const WINGS: SpriteDesign = { shapes: [...wing(1), ...wing(-1)] };

/** An ordinary food on each of the four diagonals. */
const PLAIN_FLYERS = range(4).map((way) => Cell.Food | FLIES_BIT | (way << DIAGONAL_SHIFT));

function lookOf(value: number): string | undefined {
  const diagonal = flightIn(value);
  return diagonal ? `${LOOSE} winged flies-${diagonal.join('-')}` : undefined;
}

/** The layer paints a food that wears nothing but wings. The cells paint every other. */
@Component({
  selector: 'app-flying-art',
  template: '',
  styles: `
    @use 'sass:list';
    @use 'dressing/dressed';
    @include dressed.layers;
    @include dressed.moving;

    #{dressed.$cell}[data-look~='winged'] {
      --shrunk: 74%;
      --wings: var(--sprite-wings);
      --wake: radial-gradient(9% 9% at var(--wake-at), #ff7a1a 55%, #27405e 62% 90%, transparent);
    }

    // The wake is in the corner behind it: on a board as it lies, and on one that is turned.
    $wakes: (
      'right-down': (
        9% 9%,
        9% 91%,
      ),
      'left-down': (
        91% 9%,
        9% 9%,
      ),
      'right-up': (
        9% 91%,
        91% 91%,
      ),
      'left-up': (
        91% 91%,
        91% 9%,
      ),
    );

    @each $diagonal, $corners in $wakes {
      #{dressed.$cell}[data-look~='flies-#{$diagonal}'] {
        --wake-at: #{list.nth($corners, 1)};
      }
      #{dressed.$turned-cell}[data-look~='flies-#{$diagonal}'] {
        --wake-at: #{list.nth($corners, 2)};
      }
      app-snake-board.layered
        app-board
        td[data-cell='food'][data-look='dressed loose winged flies-#{$diagonal}'] {
        background: none;
        rotate: none;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class FlyingArt {}

export const flyingUi = defineMixableUi({
  rules: flying,
  name: $localize`Flying food`,
  sentence: $localize`Food has wings, and bounces round the board.`,
  group: 'food',
  skin(value) {
    const look = lookOf(value);
    return look ? { look } : null;
  },
  takenOver: (skin) => PLAIN_FLYERS.filter((value) => skin(value).look === lookOf(value)),
  art: FlyingArt,
  sprites: { wings: WINGS },
  cues: {
    foodBounced: {
      cue: 'tap',
      sound: [
        { wave: 'sine', hertz: 784, notes: [0, 5], gap: 0.05, slide: 2, seconds: 0.06, level: 0.2 },
      ],
    },
  },
});
