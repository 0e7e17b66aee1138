/** Mines on the page: a spiked ball. A lit one is red, and counts down. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf, tagOf } from '@games/snake/core/cell';
import { MINE, mines } from '@games/snake/mechanics/mines';
import { circle, edged, line, SHINE, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { Blasts } from '../overlays/blasts';
import { Warnings } from '../overlays/warnings';
import { NUMERALS } from './dressing/numerals';
import { defineMixableUi } from './mechanic-ui';

const SPIKES = 'M0-42V42M-42 0H42M-30-30 30 30M30-30-30 30';
/** Shows the dark ball on a dark ground. */
const HALO = '#f4f1ff';

function ball(colour: string, radius: number): SpriteDesign['shapes'] {
  return [
    line(SPIKES, HALO, 16),
    { path: circle(0, 0, radius + 3), fill: HALO },
    line(SPIKES, '#23253a', 10),
    { path: circle(0, 0, radius), fill: colour, stroke: '#23253a', width: 3 },
  ];
}

const QUIET: SpriteDesign = {
  shapes: [
    ...ball('#555b80', 31),
    { path: 'M29 4A29 29 0 0 1-18 23C4 30 24 22 29 4Z', fill: '#00000050' },
    line('M-21-7Q-18-18-7-21', SHINE, 5),
    edged(circle(0, 0, 10), '#ff4d2e'),
  ],
};

const FUSE_TICKS = 6;

const LIT: Record<string, SpriteDesign> = Object.fromEntries(
  NUMERALS.slice(0, FUSE_TICKS).map((digit, index) => [
    `fuse-${index + 1}`,
    { shapes: [...ball('#c81e0f', 37), line(digit, '#ffffff', 10)] },
  ]),
);

const FIREBALL =
  'M0-48 10-31 27-42 27-23 46-22 34-6 48 8 30 14 37 35 16 30 8 48-4 32-22 44-24 25-45 25-34 7-48-8-30-15-35-36-14-31Z';
const BLAST: SpriteDesign = {
  shapes: [
    { path: FIREBALL, fill: '#ff5a1f', stroke: '#8f1d00', width: 1.5 },
    {
      path: 'M4-32 10-16 28-20 19-4 32 9 14 12 14 30 0 18-15 29-15 12-32 6-18-5-24-23-6-16Z',
      fill: '#ffc22e',
    },
    { path: 'M-2-16 5-7 16-5 8 3 9 14-1 8-11 13-9 2-16-6-6-7Z', fill: '#fffbe0' },
  ],
};

@Component({
  selector: 'app-mines-art',
  template: '',
  styles: `
    @use '../drawing/things';

    $fuse-ticks: 6;

    app-snake-board {
      td[data-cell='mine'] {
        @include things.sprite(mine);
      }

      @for $ticks from 1 through $fuse-ticks {
        td[data-cell='mine'][data-look='fuse-#{$ticks}'] {
          background-image: var(--sprite-fuse-#{$ticks});
        }
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class MinesArt {}

export const minesUi = defineMixableUi({
  rules: mines,
  name: $localize`Mines`,
  sentence: $localize`Pass close to a mine and it lights, so get away before it blows up.`,
  group: 'board',
  skin: (value) =>
    kindOf(value) === MINE.cell
      ? { cell: 'mine', look: tagOf(value) ? `fuse-${tagOf(value)}` : '' }
      : null,
  art: MinesArt,
  sprites: { mine: QUIET, ...LIT, blast: BLAST },
  overlays: [Warnings, Blasts],
  cues: {
    mineSpawned: {
      cue: 'tap',
      sound: [{ wave: 'square', hertz: 131, slide: -5, seconds: 0.09, level: 0.3 }],
    },
    mineLit: {
      cue: 'tap',
      sound: [
        { wave: 'noise', hertz: 5000, seconds: 0.5, attack: 0.05, level: 0.25 },
        { wave: 'square', hertz: 988, notes: [0, 0, 0], gap: 0.14, seconds: 0.05, level: 0.2 },
      ],
    },
    mineBlasted: {
      cue: 'smash',
      sound: [
        { wave: 'noise', hertz: 900, slide: -30, seconds: 0.6, level: 0.5 },
        { wave: 'sine', hertz: 131, slide: -19, seconds: 0.45, level: 0.55 },
      ],
    },
  },
  endings: {
    mine: ({ names }) => ({
      you: $localize`You ran into a mine.`,
      one: $localize`${names}:name: ran into a mine.`,
      several: $localize`${names}:names: ran into a mine.`,
      withYou: $localize`${names}:youAndOthers: ran into a mine.`,
    }),
    blasted: ({ names }) => ({
      you: $localize`You were caught in a blast.`,
      one: $localize`${names}:name: was caught in a blast.`,
      several: $localize`${names}:names: were caught in a blast.`,
      withYou: $localize`${names}:youAndOthers: were caught in a blast.`,
    }),
  },
});
