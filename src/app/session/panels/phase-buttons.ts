/** The large buttons that start, pause, resume and restart a game. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameEngineService } from '@app/game/game-engine.service';
import { Icon } from '@app/shared/icons/icon';
import { mdiPause, mdiPlay, mdiRestart } from '@mdi/js';
import { GameSession } from '../game-session';

@Component({
  selector: 'app-phase-buttons',
  imports: [Icon, MatButton],
  template: `
    @switch (phase()) {
      @case ('ready') {
        <button matButton="filled" (click)="play.start()">
          <app-icon [path]="icons.play" />Start
        </button>
      }
      @case ('running') {
        <button matButton="tonal" (click)="play.pause()">
          <app-icon [path]="icons.pause" />Pause
        </button>
      }
      @case ('paused') {
        <button matButton="filled" (click)="play.resume()">
          <app-icon [path]="icons.play" />Resume
        </button>
        <button
          matButton="outlined"
          [style.pointer-events]="play.hasPauseSettled() ? null : 'none'"
          (click)="play.restart()"
        >
          <app-icon [path]="icons.restart" />Restart
        </button>
      }
    }
  `,
  host: { class: 'thumb-buttons' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhaseButtons {
  protected readonly phase = inject(GameEngineService).phase;
  protected readonly play = inject(GameSession);
  protected readonly icons = { play: mdiPlay, pause: mdiPause, restart: mdiRestart };
}
