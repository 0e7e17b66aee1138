/** Beside Start and Pause: the way to the map, a puzzle's Restart, and the ghost once it is on offer. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { GameSession } from '@app/session/game-session';
import { FocusService } from '@app/shared/focus/focus.service';
import { Icon } from '@app/shared/icons/icon';
import mdiGhostOff from '@mdi/svg/svg/ghost-off.svg';
import mdiGhost from '@mdi/svg/svg/ghost.svg';
import mdiMap from '@mdi/svg/svg/map.svg';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import { LevelVisitService } from './level-visit.service';

@Component({
  selector: 'app-level-buttons',
  imports: [Icon, MatButton, RouterLink],
  template: `
    @let phase = session.phase();
    @let isPuzzling = phase === 'running' && visit.entry()?.kind === 'puzzle';
    @if (isPuzzling) {
      <button matButton="tonal" (click)="session.restart()">
        <span><app-icon [svg]="icons.mdiRestart" /><ng-container i18n>Restart</ng-container></span>
      </button>
    }
    @if (visit.offersGhost() && (isPuzzling || phase === 'ready')) {
      <button matButton="tonal" [attr.aria-pressed]="visit.showsGhost()" (click)="toggleGhost()">
        <span
          ><app-icon [svg]="visit.showsGhost() ? icons.mdiGhostOff : icons.mdiGhost" /><ng-container
            i18n
            >Solution</ng-container
          ></span
        >
      </button>
    }
    @if (phase === 'ready' || phase === 'paused') {
      <a matButton="tonal" routerLink="/adventure" data-pad-up [class.paused]="phase === 'paused'">
        <span><app-icon [svg]="icons.mdiMap" /><ng-container i18n>Map</ng-container></span>
      </a>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    :host .mat-mdc-button-base {
      flex: 0 1 auto;
      min-width: 3.25rem;
      padding-inline: 0.375rem;
      border-radius: var(--mat-sys-corner-large);
    }
    span {
      display: grid;
      justify-items: center;
      font-size: 0.75rem;
      line-height: 1;
    }
    // Beside Resume and Restart it would need a second row.
    @container play (width < 24rem) {
      :host .paused {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelButtons {
  private readonly focus = inject(FocusService);

  protected readonly session = inject(GameSession);
  protected readonly visit = inject(LevelVisitService);
  protected readonly icons = { mdiGhost, mdiGhostOff, mdiMap, mdiRestart };

  protected toggleGhost(): void {
    this.visit.toggleGhost();
    this.focus.goHome();
  }
}
