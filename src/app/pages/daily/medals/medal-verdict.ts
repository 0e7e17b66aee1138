/** The medal that a finished run has earned, and what the next one takes. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { targetsOf } from '@app/catalogue/daily/challenge';
import { medalFor, nextTarget } from '@app/catalogue/daily/medals';
import type { Day } from '@app/data/results/day';
import { GameEngineService } from '@app/game/game-engine.service';
import { MedalIcon } from './medal-icon';
import { describeTarget, MEDAL_WON } from './medal-words';

@Component({
  selector: 'app-medal-verdict',
  imports: [MedalIcon],
  template: `
    @if (medal(); as won) {
      <app-medal [medal]="won" />
    }
    <p>
      @if (medal(); as won) {
        <strong>{{ medalWon[won] }}</strong>
      }
      @if (next(); as target) {
        <span class="note">{{ describeTarget(target, false) }}</span>
      }
    </p>
  `,
  styles: `
    :host {
      display: flex;
      gap: 0.5rem;
      align-items: center;
      justify-content: center;
    }
    app-medal {
      font-size: 2.75rem;
    }
    p {
      display: grid;
      margin: 0;
    }
    strong {
      font: 600 1.25rem / 1.2 var(--font-display);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MedalVerdict {
  readonly day = input.required<Day>();

  private readonly status = inject(GameEngineService).status;
  private readonly score = computed(() => this.status().scores[0] ?? 0);

  protected readonly medalWon = MEDAL_WON;
  protected readonly describeTarget = describeTarget;
  protected readonly medal = computed(() => medalFor(targetsOf(this.day()), this.score()));
  protected readonly next = computed(() => nextTarget(targetsOf(this.day()), this.score()));
}
