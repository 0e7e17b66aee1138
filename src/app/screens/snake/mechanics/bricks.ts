/** Bricks on the page: blocks with lines of mortar. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { BRICK, bricks } from '@games/snake/mechanics/bricks';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-bricks-art',
  template: '',
  styles: `
    @use '../drawing/things';

    $mortar: linear-gradient(rgb(30 10 0 / 55%) 0 0);
    $course: linear-gradient(rgb(255 255 255 / 34%) 16%, transparent 22% 70%, rgb(0 0 0 / 20%) 76%);

    app-snake-board td[data-look='brick'] {
      @include things.upright;

      background:
        $mortar 0 100% / 100% 5% no-repeat,
        $mortar 0 48% / 100% 6% no-repeat,
        $mortar 66% 0 / 6% 50% no-repeat,
        $mortar 30% 100% / 6% 50% no-repeat,
        $course 0 0 / 100% 50%,
        var(--board-brick);
      box-shadow: inset 0 0 0 1px rgb(30 10 0 / 45%);
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class BricksArt {}

export const bricksUi = defineMixableUi({
  rules: bricks,
  name: $localize`Bricks`,
  sentence: (when) =>
    when === 'timed'
      ? $localize`A brick lands every five seconds.`
      : $localize`A brick lands each time you eat.`,
  group: 'board',
  options: { food: $localize`One per food`, timed: $localize`Every 5 s` },
  skin: (value) => (kindOf(value) === BRICK.cell ? { cell: 'wall', look: 'brick' } : null),
  art: BricksArt,
  cues: { brickSpawned: 'tap' },
});
