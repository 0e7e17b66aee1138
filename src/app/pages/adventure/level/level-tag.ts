/** Beside the score: a puzzle's ghost, or the level's name where the panel has no room for a title. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { titleOfLevel } from '@app/catalogue/adventure/adventure-levels';
import { GhostAdvice } from './ghost-advice';
import { LevelVisitService } from './level-visit.service';

@Component({
  selector: 'app-level-tag',
  imports: [GhostAdvice],
  template: `
    <app-ghost-advice />
    @if (title(); as title) {
      <!-- The panel's heading says it to a screen reader. -->
      <p class="page-direction" aria-hidden="true">{{ title }}</p>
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
      border-radius: 1em;
      background: var(--mat-sys-surface-container-low);
      color: var(--mat-sys-on-surface);
      font: 600 0.875rem / 1.1 var(--font-display);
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
  private readonly visit = inject(LevelVisitService);

  /** It gives way to rivals' scores and to a ghost's advice. */
  protected readonly title = computed(() => {
    const entry = this.visit.entry();
    return entry && entry.kind !== 'rival' && !this.visit.showsGhost() ? titleOfLevel(entry) : '';
  });
}
