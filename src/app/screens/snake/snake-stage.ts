/** The usual stage of Snake: the scores, a timed bonus's countdown, and the board. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Arena } from '@app/stage/arena/arena';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import type { SnakeTypes } from '@games/snake/state';
import { map } from 'rxjs';
import { SnakeBoard } from './drawing/snake-board';

@Component({
  selector: 'app-snake-stage',
  imports: [Arena, Scoreline, SnakeBoard],
  template: `
    <app-arena [size]="settings" [style.--rim-style]="settings.edges === 'wrap' ? 'dashed' : null">
      <app-scoreline header>
        @if (settings.bonus === 'timed') {
          <span role="timer" [class.idle]="!bonusTicks()">Bonus {{ bonusTicks() }}</span>
        }
      </app-scoreline>
      <app-snake-board [settings]="settings" [frames]="stage.frames$" />
    </app-arena>
  `,
  styles: `
    span {
      width: 5.5em;
      border-radius: 1em;
      background: var(--mat-sys-tertiary-container);
      color: var(--mat-sys-on-tertiary-container);
      font: 600 calc(var(--header) * 0.38) / 1.7 var(--font-display);
      text-align: center;
    }
    .idle {
      visibility: hidden;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeStage {
  protected readonly stage = injectStage<SnakeTypes>();
  protected readonly settings = this.stage.screen.settings;
  protected readonly bonusTicks = toSignal(
    this.stage.frames$.pipe(
      map(({ view }) => view.foods.find(({ kind }) => kind === 'bonus')?.ticksLeft),
    ),
  );
}
