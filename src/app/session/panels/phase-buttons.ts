/** The large buttons that start, pause, resume and restart a game, and any that the page adds. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Icon } from '@app/shared/icons/icon';
import mdiPause from '@mdi/svg/svg/pause.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import { GameSession } from '../game-session';

@Component({
  selector: 'app-phase-buttons',
  imports: [Icon, MatButton],
  template: `
    @switch (session.phase()) {
      @case ('ready') {
        <button matButton="filled" (click)="session.start()">
          <app-icon [svg]="icons.play" /><ng-container i18n>Start</ng-container>
        </button>
      }
      @case ('running') {
        <button matButton="tonal" (click)="session.pause()">
          <app-icon [svg]="icons.pause" /><ng-container i18n>Pause</ng-container>
        </button>
        @if (canRetry()) {
          <button matButton="tonal" (click)="session.restart()">
            <app-icon [svg]="icons.restart" /><ng-container i18n>Restart</ng-container>
          </button>
        }
      }
      @case ('paused') {
        <button matButton="filled" (click)="session.resume()">
          <app-icon [svg]="icons.play" /><ng-container i18n>Resume</ng-container>
        </button>
        <button
          matButton="tonal"
          [style.pointer-events]="session.isSettled() ? null : 'none'"
          (click)="session.restart()"
        >
          <app-icon [svg]="icons.restart" /><ng-container i18n>Restart</ng-container>
        </button>
      }
    }
    <ng-content />
  `,
  styles: `
    // On a phone held sideways there is no room for a second row.
    @container play (height < 26rem) {
      :host button {
        flex-basis: 0;
        padding-inline: 0;
      }
      :host button:not(:only-child, :lang(en)) {
        font-size: 0.875rem;
      }
      button:not(:only-child) app-icon {
        display: none;
      }
    }
  `,
  host: { class: 'thumb-buttons', '[class.retry]': 'canRetry()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhaseButtons {
  protected readonly session = inject(GameSession);
  protected readonly canRetry = computed(
    () => this.session.request()?.screen.controls.hasRetryButton,
  );
  protected readonly icons = { play: mdiPlay, pause: mdiPause, restart: mdiRestart };
}
