/** Snake's board: bodies, food and walls in the table's cells, and each snake's ends above them. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  ViewEncapsulation,
} from '@angular/core';
import { AppearanceService } from '@app/stage/appearance.service';
import { Board } from '@app/stage/board/board';
import { range } from '@engine/lists';
import { snakeCount, type SnakeSettings } from '@games/snake/settings';
import { map, type Observable } from 'rxjs';
import { SnakeFigure, type SnakePicture } from './snake-figure';
import { snakeSkin, withLoneHeads } from './snake-skin';

@Component({
  selector: 'app-snake-board',
  imports: [Board, SnakeFigure],
  template: `
    <app-board [size]="settings()" [grids]="grids()" [skin]="skin" />
    @for (player of players(); track player) {
      <app-snake-figure [player]="player" [frames]="frames()" [isSmooth]="isSmooth()" />
    }
  `,
  styleUrl: './snake-board.scss',
  host: { 'aria-hidden': 'true', '[class.stepped]': '!isSmooth()' },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeBoard {
  readonly settings = input.required<SnakeSettings>();
  readonly frames = input.required<Observable<SnakePicture>>();

  protected readonly isSmooth = inject(AppearanceService).isMotionSmooth;
  protected readonly skin = snakeSkin;
  protected readonly players = computed(() => range(snakeCount(this.settings())));
  protected readonly grids = computed(() =>
    this.frames().pipe(map(({ view }) => withLoneHeads(view))),
  );
}
