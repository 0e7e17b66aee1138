/** The usual stage of Snake: the scores, the board, and the gauges of its mechanics. */
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Arena } from '@app/stage/arena/arena';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import { valueIn } from '@games/snake/core/setting';
import type { SnakeTypes } from '@games/snake/core/state';
import { SnakeBoard } from './drawing/snake-board';
import { mechanicsOf, rimOf } from './mechanics/in-play';

@Component({
  selector: 'app-snake-stage',
  imports: [Arena, NgComponentOutlet, Scoreline, SnakeBoard],
  template: `
    <app-arena [size]="settings" [style.--rim-style]="rim" [class.gauged]="gauges.length > 0">
      <app-scoreline header>
        @for (mechanic of mechanics; track mechanic) {
          <ng-container [ngComponentOutlet]="mechanic.badge ?? null" />
        }
      </app-scoreline>
      <app-snake-board [settings]="settings" [mechanics]="mechanics" [frames]="stage.frames$" />
      <div footer class="gauges page-direction">
        @for (gauge of gauges; track gauge) {
          <ng-container [ngComponentOutlet]="gauge" />
        }
      </div>
    </app-arena>
  `,
  styles: `
    @use 'mechanics/gauge';

    .gauged {
      --footer: 3rem;
    }
    .gauges {
      @include gauge.row;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeStage {
  protected readonly stage = injectStage<SnakeTypes>();
  protected readonly settings = this.stage.screen.settings;
  protected readonly mechanics = mechanicsOf(this.stage.screen);
  protected readonly rim = rimOf(this.mechanics);
  protected readonly gauges = this.mechanics.flatMap(
    (mechanic) => mechanic.gauge?.(valueIn(this.settings, mechanic.rules.setting)) ?? [],
  );
}
