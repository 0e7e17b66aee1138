/** A small card for each mechanic, which plays it by itself. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TWISTS } from '@app/catalogue/twists';
import { pointsText } from '@app/data/leaderboard/points-text';
import { fastestIn } from '@app/data/results/fastest-times';
import { ResultsService } from '@app/data/results/results.service';
import { pictureOf } from '@app/screens/snake/mechanics/picture';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { raceTime } from '@app/shared/formatting/clock-time';
import { bestLabel } from './cards';

@Component({
  selector: 'app-twist-cards',
  imports: [ArrowKeys, RouterLink],
  template: `
    <div appArrowKeys aria-label="Twists" i18n-aria-label>
      @for (card of cards(); track $index) {
        <a routerLink="/play/custom" [queryParams]="card.query">
          <img loading="lazy" alt="" width="96" height="96" [src]="card.picture" />
          <strong>{{ card.name }}</strong>
          @if (card.best) {
            <span>{{ card.best }}</span>
          }
        </a>
      }
    </div>
  `,
  styleUrl: './twist-cards.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwistCards {
  private readonly bests = inject(ResultsService).bests;

  protected readonly cards = computed(() =>
    TWISTS.map(({ id, name, search }) => ({
      name,
      picture: pictureOf(id),
      query: Object.fromEntries(new URLSearchParams(search)),
      best: this.bestOf(`custom?${search}`),
    })),
  );

  private bestOf(key: string): string {
    const [ms, points] = [fastestIn(this.bests(), key), this.bests()[key]];
    if (ms) return bestLabel(raceTime(ms));
    return points ? bestLabel(pointsText(points)) : '';
  }
}
