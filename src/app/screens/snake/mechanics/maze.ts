/** Mazes on the page: blocks of cut stone. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { maze } from '@games/snake/mechanics/maze';
import { WALL } from '@games/snake/mechanics/shared/maze-walls';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-maze-art',
  template: '',
  styles: `
    // The four slopes are lit from a corner that is at the top whichever way the board is turned.
    app-snake-board td[data-look='maze'] {
      background:
        linear-gradient(225deg, rgb(255 255 255 / 16%), transparent) center / 68% 68% no-repeat,
        linear-gradient(var(--board-wall) 0 0) center / 68% 68% no-repeat,
        conic-gradient(
          from -45deg,
          rgb(255 255 255 / 36%) 25%,
          rgb(255 255 255 / 18%) 0 50%,
          rgb(0 0 0 / 32%) 0 75%,
          rgb(0 0 0 / 16%) 0
        ),
        var(--board-wall);
      box-shadow: inset 0 0 0 0.5px rgb(0 0 0 / 40%);
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class MazeArt {}

export const mazeUi = defineMixableUi({
  rules: maze,
  name: $localize`Maze`,
  sentence: $localize`Find your way round the walls.`,
  group: 'board',
  options: {
    box: $localize`:maze|:Box`,
    cross: $localize`:maze|:Cross`,
    pillars: $localize`:maze|:Pillars`,
    lanes: $localize`:maze|:Lanes`,
    rooms: $localize`:maze|:Rooms`,
  },
  skin: (value) => (kindOf(value) === WALL.cell ? { cell: 'wall', look: 'maze' } : null),
  art: MazeArt,
});
