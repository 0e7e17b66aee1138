/** What every level adds to the page: its exit, its gauge, and the view that follows the head. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { floorKindOf } from '@games/snake/core/floor';
import { aim } from '@games/snake/level/rules/aim';
import { OPEN_EXIT, SHUT_EXIT } from '@games/snake/level/rules/exit';
import type { MechanicUi } from '../mechanics/mechanic-ui';
import { OPEN_EXIT_SPRITE, SHUT_EXIT_SPRITE } from './exit-sprites';
import { HeadFollower } from './head-follower';
import { LevelGauge } from './level-gauge';

const FLOOR_NAMES = new Map([
  [OPEN_EXIT.cell, 'exit'],
  [SHUT_EXIT.cell, 'shut-exit'],
]);

@Component({
  selector: 'app-exit-art',
  template: '',
  styles: `
    @use '../drawing/things';

    @each $floor in exit, shut-exit {
      app-snake-board td[data-floor='#{$floor}'][data-cell='empty'] {
        @include things.sprite($floor);
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ExitArt {}

export const aimUi: MechanicUi = {
  rules: aim,
  skin(value) {
    const floor = FLOOR_NAMES.get(floorKindOf(value));
    return floor ? { floor } : null;
  },
  art: ExitArt,
  sprites: { exit: OPEN_EXIT_SPRITE, 'shut-exit': SHUT_EXIT_SPRITE },
  overlays: [HeadFollower],
  gauge: () => LevelGauge,
  cues: {
    exitOpened: {
      cue: 'level',
      sound: [
        {
          wave: 'triangle',
          hertz: 523,
          notes: [0, 4, 7, 12],
          gap: 0.07,
          delay: 0.1,
          seconds: 0.18,
          level: 0.45,
        },
      ],
    },
  },
  endings: {
    goalReached: () => $localize`That was the last food needed.`,
    cleared: () => $localize`All the food is eaten.`,
    exitReached: () => $localize`The exit is reached.`,
    survived: ({ names }) => ({
      you: $localize`You lasted to the end.`,
      one: $localize`${names}:name: lasted to the end.`,
      several: $localize`${names}:names: lasted to the end.`,
      withYou: $localize`${names}:youAndOthers: lasted to the end.`,
    }),
  },
};
