/** Before a level of the adventure: its hint, and its stars with those already earned. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Screen } from '@app/game/screen';
import { hintOf } from '@app/screens/snake/level/level-words';
import { StarGoals } from '@app/screens/snake/level/star-goals';
import type { WithLevel } from '@app/screens/snake/level/with-level';
import { keyName } from '@app/session/input/key-names';
import { SOLUTION_KEY } from './level-controls';
import { LevelVisitService } from './level-visit.service';

@Component({
  selector: 'app-adventure-briefing',
  imports: [StarGoals],
  template: `
    <p>{{ hintOf(screen().level) }}</p>
    <app-star-goals [level]="screen().level" [earned]="visit.earned()" />
    @if (visit.offersGhost() && !visit.showsGhost()) {
      <p class="keys" i18n>
        Stuck? {{ solutionKey() }}, or a gamepad’s right bumper, shows the solution.
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      gap: 0.375rem;
      width: 100%;
      font-size: 0.875rem;
    }
    p {
      margin: 0;
      color: var(--mat-sys-on-surface-variant);
      line-height: 1.25;
    }
    @media (hover: none) {
      .keys {
        display: none;
      }
    }
    @container play (orientation: portrait) {
      app-star-goals {
        justify-content: center;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdventureBriefing {
  readonly screen = input.required<Screen & WithLevel>();

  protected readonly visit = inject(LevelVisitService);
  protected readonly hintOf = hintOf;
  protected readonly solutionKey = computed(() => keyName(SOLUTION_KEY));
}
