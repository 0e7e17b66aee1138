/** The large buttons that start, pause, resume and restart a game. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Icon } from '@app/shared/icons/icon';
import { mdiPause, mdiPlay, mdiRestart } from '@mdi/js';
import { GameSession } from '../game-session';

@Component({
  selector: 'app-phase-buttons',
  imports: [Icon, MatButton],
  template: `
    @switch (session.phase()) {
      @case ('ready') {
        <button matButton="filled" (click)="session.start()">
          <app-icon [path]="icons.play" />Start
        </button>
      }
      @case ('running') {
        <button matButton="tonal" (click)="session.pause()">
          <app-icon [path]="icons.pause" />Pause
        </button>
      }
      @case ('paused') {
        <button matButton="filled" (click)="session.resume()">
          <app-icon [path]="icons.play" />Resume
        </button>
        <button
          matButton="outlined"
          [style.pointer-events]="session.isSettled() ? null : 'none'"
          (click)="session.restart()"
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
  protected readonly session = inject(GameSession);
  protected readonly icons = { play: mdiPlay, pause: mdiPause, restart: mdiRestart };
}
