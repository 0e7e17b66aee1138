/** Mazes on the page: plain blocks. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { maze, WALL } from '@games/snake/mechanics/maze';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-maze-art',
  template: '',
  styles: `
    @use '../drawing/wall';

    app-snake-board {
      td[data-look='maze'] {
        background: var(--board-wall);
        @include wall.bevel;
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class MazeArt {}

export const mazeUi = defineMixableUi({
  rules: maze,
  name: 'Maze',
  noun: 'a maze',
  sentence: 'Find your way round the walls.',
  group: 'Board',
  options: { box: 'Box', cross: 'Cross', pillars: 'Pillars', lanes: 'Lanes', rooms: 'Rooms' },
  skin: (value) => (kindOf(value) === WALL.cell ? { cell: 'wall', look: 'maze' } : null),
  art: MazeArt,
});
