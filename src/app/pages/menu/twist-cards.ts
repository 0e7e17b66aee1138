/** A small card for each mechanic, which plays it by itself. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TWISTS } from '@app/catalogue/twists';
import { fastestIn } from '@app/data/results/fastest-times';
import { ResultsService } from '@app/data/results/results.service';
import { pictureOf } from '@app/screens/snake/mechanics/picture';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { raceTime } from '@app/shared/formatting/clock-time';

@Component({
  selector: 'app-twist-cards',
  imports: [ArrowKeys, RouterLink],
  template: `
    <div appArrowKeys aria-label="Twists">
      @for (card of cards(); track card.name) {
        <a routerLink="/play/custom" [queryParams]="card.query">
          <img loading="lazy" alt="" width="96" height="96" [src]="card.picture" />
          <strong>{{ card.name }}</strong>
          @if (card.best) {
            <span>Best {{ card.best }}</span>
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

  private bestOf(key: string): string | number | undefined {
    const ms = fastestIn(this.bests(), key);
    return ms ? raceTime(ms) : this.bests()[key];
  }
}
