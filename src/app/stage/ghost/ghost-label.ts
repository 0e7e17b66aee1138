/** A few words from a ghost, to stand beside the player's score. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Icon } from '@app/shared/icons/icon';
import mdiGhost from '@mdi/svg/svg/ghost.svg';

@Component({
  selector: 'app-ghost-label',
  imports: [Icon],
  template: '<app-icon [svg]="icon" /><ng-content />',
  styles: `
    :host {
      display: flex;
      gap: 0.3em;
      align-items: center;
      margin-right: 0.375rem;
      padding: 0.2em 0.6em;
      border-radius: 1em;
      background: var(--mat-sys-surface-container-highest);
      color: var(--mat-sys-on-surface);
      font: 600 max(0.75rem, var(--header) * 0.4) / 1.2 var(--font-display);
      white-space: nowrap;
    }
    app-icon {
      width: 1em;
      height: 1em;
    }
  `,
  host: { class: 'page-direction' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostLabel {
  protected readonly icon = mdiGhost;
}
