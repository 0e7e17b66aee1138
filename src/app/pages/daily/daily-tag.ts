/** Stands beside the score in every phase: the challenge's date, and the medal to play for. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { targetsOf } from '@app/catalogue/daily/challenge';
import { medalFor, nextTarget } from '@app/catalogue/daily/medals';
import { GameEngineService } from '@app/game/game-engine.service';
import { shortDate } from '../common/daily/day-words';
import { DailyVisitService } from './daily-visit.service';
import { MedalIcon } from './medals/medal-icon';
import { describeTarget, MEDAL_WON } from './medals/medal-words';

@Component({
  selector: 'app-daily-tag',
  imports: [MedalIcon],
  template: `
    <span>{{ date() }}</span>
    @for (won of medal(); track won) {
      <app-medal class="won" [medal]="won" />
    }
    <span class="cdk-visually-hidden" aria-live="polite">
      @for (won of medal(); track won) {
        {{ medalWon[won] }}
      }
    </span>
    @if (next(); as target) {
      <span class="next" role="img" [attr.aria-label]="describeTarget(target, false)">
        <app-medal [medal]="target.medal" [isWon]="false" />{{ target.points }}
      </span>
    }
  `,
  styleUrl: './daily-tag.scss',
  host: { class: 'page-direction' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyTag {
  private readonly visit = inject(DailyVisitService);
  private readonly status = inject(GameEngineService).status;
  private readonly day = computed(() => this.visit.day() ?? 0);
  private readonly targets = computed(() => targetsOf(this.day()));
  private readonly score = computed(() => this.status().scores[0] ?? 0);

  protected readonly medalWon = MEDAL_WON;
  protected readonly describeTarget = describeTarget;
  protected readonly date = computed(() => shortDate(this.day()));
  /** A list of one or none, so that each new medal is a new element and swings in. */
  protected readonly medal = computed(() => {
    const medal = medalFor(this.targets(), this.score());
    return medal ? [medal] : [];
  });
  protected readonly next = computed(() => nextTarget(this.targets(), this.score()));
}
