/** Beside the score: a puzzle's ghost, or the level's name where the panel has no room for a title. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GhostAdvice } from './ghost-advice';
import { LevelVisitService } from './level-visit.service';

@Component({
  selector: 'app-level-tag',
  imports: [GhostAdvice],
  template: `
    <app-ghost-advice />
    @let entry = visit.entry();
    @if (entry && !(entry.kind === 'puzzle' && visit.showsGhost())) {
      <!-- The panel's title says it to a screen reader. Rivals' scores leave room for the id alone. -->
      <p aria-hidden="true">{{ entry.id }} {{ entry.kind === 'rival' ? '' : entry.level.name }}</p>
    }
  `,
  styles: `
    :host {
      display: flex;
      min-width: 0;
    }
    p {
      display: none;
      margin: 0 0.375rem;
      padding: 0.2em 0.6em;
      overflow: hidden;
      border-radius: 1em;
      background: var(--mat-sys-surface-container-low);
      color: var(--mat-sys-on-surface);
      font: 600 0.875rem / 1.2 var(--font-display);
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    @container play (orientation: portrait) {
      p {
        display: block;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelTag {
  protected readonly visit = inject(LevelVisitService);
}
