/** Siege's stage: the board, the status bar, and the offer of the next level. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { Arena } from '@app/stage/arena/arena';
import { LevelBanner } from '@app/stage/arena/level-banner';
import { StatusBar } from '@app/stage/arena/status-bar';
import { Scoreline } from '@app/stage/score/scoreline';
import { injectStage } from '@app/stage/stage-context';
import type { SnakeTypes } from '@games/snake/core/state';
import { map } from 'rxjs';
import { SnakeBoard } from './drawing/snake-board';
import { mechanicsOf } from './mechanics/in-play';
import { siegeStatus, WON } from './siege-status';

@Component({
  selector: 'app-siege-stage',
  imports: [Arena, LevelBanner, Scoreline, SnakeBoard, StatusBar],
  template: `
    <app-arena [size]="stage.screen.settings">
      <app-scoreline header />
      <app-snake-board
        [settings]="stage.screen.settings"
        [mechanics]="mechanics"
        [frames]="stage.frames$"
      />
      @if (offersNextLevel()) {
        <app-level-banner [heading]="won" (next)="stage.send({ type: 'nextLevel' })" />
      }
      <app-status-bar
        footer
        [figures]="status()?.figures ?? []"
        [message]="status()?.message ?? ''"
      />
    </app-arena>
  `,
  styles: 'app-arena { --footer: 2.75rem; --rim-style: dashed; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SiegeStage {
  protected readonly stage = injectStage<SnakeTypes>();
  protected readonly mechanics = mechanicsOf(this.stage.screen);
  protected readonly won = WON;
  protected readonly status = toSteadySignal(
    this.stage.frames$.pipe(map(({ view }) => siegeStatus(view))),
  );
  protected readonly offersNextLevel = toSignal(
    this.stage.frames$.pipe(
      map(({ view, phase }) => view.stage === 'levelWon' && phase === 'running'),
    ),
  );
}
