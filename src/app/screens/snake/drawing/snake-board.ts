/** Snake's board: bodies, food and other things in the table's cells, and each snake's ends above them. */
import { NgComponentOutlet } from '@angular/common';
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
import { snakeCount, type BaseSettings } from '@games/snake/core/settings';
import { map, type Observable } from 'rxjs';
import type { MechanicUi } from '../mechanics/mechanic-ui';
import { SnakeFigure, type SnakePicture } from './snake-figure';
import { snakeSkin, withLoneHeads } from './snake-skin';

@Component({
  selector: 'app-snake-board',
  imports: [Board, NgComponentOutlet, SnakeFigure],
  template: `
    <app-board [size]="settings()" [grids]="grids()" [skin]="skin()" />
    @for (mechanic of mechanics(); track mechanic) {
      <ng-container [ngComponentOutlet]="mechanic.art ?? null" />
    }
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
  readonly settings = input.required<BaseSettings>();
  /** The mechanics whose things may be on the board. */
  readonly mechanics = input<readonly MechanicUi[]>([]);
  readonly frames = input.required<Observable<SnakePicture>>();

  protected readonly isSmooth = inject(AppearanceService).isMotionSmooth;
  protected readonly skin = computed(() => snakeSkin(this.mechanics()));
  protected readonly players = computed(() => range(snakeCount(this.settings())));
  protected readonly grids = computed(() =>
    this.frames().pipe(map(({ view }) => withLoneHeads(view))),
  );
}
