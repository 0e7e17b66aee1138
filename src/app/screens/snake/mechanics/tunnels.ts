/** Tunnels on the page: a mound with an arch on each side. Each pair shares a letter as well as a colour. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf, tagOf } from '@games/snake/core/cell';
import { MOUTH, tunnels } from '@games/snake/mechanics/tunnels/tunnels';
import { circle, line, SHADE, SHINE, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

/** The cell's own colour shows through it. */
const ARCHES: SpriteDesign = {
  shapes: [
    line('M-42-24V-30Q-42-42-30-42H-24M42-30Q42-42 30-42', SHINE, 5),
    { path: 'M-50 28H50V50H-50Z', fill: SHADE },
    {
      path: 'M-21-52H21V-36Q21-21 36-21H52V21H36Q21 21 21 36V52H-21V36Q-21 21-36 21H-52V-21H-36Q-21-21-21-36Z',
      fill: '#1c1433',
    },
    { path: circle(0, 0, 33), fill: '#1c1433' },
  ],
};

@Component({
  selector: 'app-tunnels-art',
  template: '',
  styles: `
    @use 'sass:list';
    @use '../drawing/things';

    $pairs: (
      A #ff9f2e,
      B #35c4f0,
      C #ff7ac8,
      D #9be048,
      E #ffe14d,
      F #b48cff,
      G #ff6257,
      H #3fe0b5,
      I #e8e8f0
    );

    app-snake-board td[data-cell='tunnel'] {
      @include things.sprite(mouth);

      border-radius: 30%;
      background-color: var(--pair);
      box-shadow:
        0 0 0 calc(var(--unit) * 0.05) #1c1433,
        0 0 0 calc(var(--unit) * 0.11) var(--pair);
      color: white;
      font: 700 calc(var(--unit) * 0.56) / 0 var(--font-display);
      vertical-align: middle;
    }

    @for $number from 1 through list.length($pairs) {
      $pair: list.nth($pairs, $number);

      app-snake-board td[data-look='tunnel-#{$number}'] {
        --pair: #{list.nth($pair, 2)};

        &::after {
          content: '#{list.nth($pair, 1)}';
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class TunnelsArt {}

export const tunnelsUi = defineMixableUi({
  rules: tunnels,
  name: $localize`Tunnels`,
  sentence: $localize`Go into a tunnel and come out of the other one with the same letter.`,
  group: 'board',
  options: { 1: '1', 2: '2', 3: '3', 4: '4' },
  skin: (value) =>
    kindOf(value) === MOUTH.cell ? { cell: 'tunnel', look: `tunnel-${tagOf(value)}` } : null,
  art: TunnelsArt,
  sprites: { mouth: ARCHES },
  cues: {
    tunnelEntered: {
      cue: 'jump',
      sound: [
        { wave: 'sine', hertz: 523, slide: -19, seconds: 0.13, level: 0.55 },
        {
          wave: 'sine',
          hertz: 196,
          slide: 24,
          seconds: 0.16,
          delay: 0.1,
          attack: 0.03,
          level: 0.55,
        },
        { wave: 'noise', hertz: 500, slide: 12, seconds: 0.25, attack: 0.1, level: 0.2 },
      ],
    },
  },
});
