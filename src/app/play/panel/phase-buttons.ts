/** The large buttons that start, pause, resume and restart a game. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { mdiPause, mdiPlay, mdiRestart } from '@mdi/js';
import { Icon } from '../../icon/icon';
import { GameEngineService } from '../game-engine.service';
import { PlayService } from '../play.service';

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
  protected readonly play = inject(PlayService);
  protected readonly icons = { play: mdiPlay, pause: mdiPause, restart: mdiRestart };
}
