/** Turns the ghost of the best run on or off before a sprint starts. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameSession } from '@app/session/game-session';
import { FocusService } from '@app/shared/focus/focus.service';
import { Icon } from '@app/shared/icons/icon';
import mdiGhostOff from '@mdi/svg/svg/ghost-off.svg';
import mdiGhost from '@mdi/svg/svg/ghost.svg';

@Component({
  selector: 'app-ghost-switch',
  imports: [Icon, MatButton],
  template: `
    @let isOn = settings.value().sprintGhost;
    <button
      [matButton]="isOn ? 'filled' : 'elevated'"
      [attr.aria-pressed]="isOn"
      (click)="toggle()"
    >
      <app-icon [svg]="isOn ? icons.mdiGhost : icons.mdiGhostOff" /><ng-container i18n
        >Ghost</ng-container
      >
    </button>
  `,
  styles: ':host button { height: 1.875rem; padding-inline: 0.5rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostSwitch {
  private readonly session = inject(GameSession);
  private readonly focus = inject(FocusService);

  protected readonly settings = inject(SettingsService);
  protected readonly icons = { mdiGhost, mdiGhostOff };

  /** The ghost brings its own seed, so the board is laid out again. */
  protected toggle(): void {
    this.settings.change({ sprintGhost: !this.settings.value().sprintGhost });
    this.session.restart();
    this.focus.goHome();
  }
}
