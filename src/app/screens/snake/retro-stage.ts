/** Retro's stage: plain tiles under every theme, and a score that moves to the centre at the end. */
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Arena } from '@app/stage/arena/arena';
import { Board } from '@app/stage/board/board';
import { BESIDE_SCORE } from '@app/stage/score/beside-score';
import { Score } from '@app/stage/score/score';
import { injectStage } from '@app/stage/stage-context';
import type { SnakeTypes } from '@games/snake/core/state';
import { map } from 'rxjs';
import { snakeSkin } from './drawing/snake-skin';

@Component({
  selector: 'app-retro-stage',
  imports: [Arena, Board, NgComponentOutlet, Score],
  template: `
    <app-arena [size]="size">
      <app-board [size]="size" [grids]="grids$" [skin]="skin" />
      @if (crashSite(); as head) {
        <span class="crash" [style.--x]="head.x" [style.--y]="head.y"></span>
      }
      <app-score [class.final]="isOver()" />
      <div class="beside"><ng-container [ngComponentOutlet]="beside" /></div>
    </app-arena>
  `,
  styleUrl: './retro-stage.scss',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RetroStage {
  private readonly stage = injectStage<SnakeTypes>();

  protected readonly size = this.stage.screen.settings;
  protected readonly beside = inject(BESIDE_SCORE, { optional: true });
  protected readonly skin = snakeSkin([]);
  protected readonly grids$ = this.stage.frames$.pipe(map(({ view }) => view.board));
  protected readonly isOver = toSignal(
    this.stage.frames$.pipe(map(({ status }) => !!status.outcome)),
  );
  protected readonly crashSite = toSignal(
    this.stage.frames$.pipe(map(({ view }) => view.snakes.find(({ crash }) => crash)?.head)),
  );
}
