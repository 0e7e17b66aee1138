/** Bricks on the page: blocks with lines of mortar. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { BRICK, bricks } from '@games/snake/mechanics/bricks';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-bricks-art',
  template: '',
  styles: `
    @use '../drawing/wall';

    app-snake-board {
      td[data-look='brick'] {
        $mortar: linear-gradient(rgb(0 0 0 / 45%) 0 0);

        background:
          $mortar 0 50% / 100% 7% no-repeat,
          $mortar 66% 0 / 7% 50% no-repeat,
          $mortar 30% 100% / 7% 50% no-repeat,
          var(--board-brick);
        @include wall.bevel;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class BricksArt {}

export const bricksUi = defineMixableUi({
  rules: bricks,
  name: 'Bricks',
  noun: 'bricks',
  sentence: (when) =>
    when === 'timed' ? 'A brick lands every five seconds.' : 'A brick lands each time you eat.',
  group: 'Board',
  options: { food: 'One per food', timed: 'Every 5 s' },
  skin: (value) => (kindOf(value) === BRICK.cell ? { cell: 'wall', look: 'brick' } : null),
  art: BricksArt,
  cues: { brickSpawned: 'tap' },
});
