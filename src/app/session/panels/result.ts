/** The end of a game: the outcome, its cause and the scores. The page adds what else it offers. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { Icon } from '@app/shared/icons/icon';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import { GameSession } from '../game-session';
import { scoringOf, type PlayRequest } from '../session-request';
import { bestLabelOf, causeOf, headlineOf, resultWordsOf } from '../session-words';

@Component({
  selector: 'app-result',
  imports: [Icon, MatButton, OfferFocus],
  templateUrl: './result.html',
  styleUrl: './result.scss',
  // The result appears under thumbs that may still be tapping.
  host: { '[style.pointer-events]': 'session.isSettled() ? null : "none"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Result {
  readonly request = input.required<PlayRequest>();

  protected readonly session = inject(GameSession);
  protected readonly status = inject(GameEngineService).status;
  private readonly results = inject(ResultsService);

  protected readonly restartIcon = mdiRestart;
  protected readonly headlineOf = headlineOf;
  protected readonly causeOf = causeOf;
  protected readonly words = computed(() => resultWordsOf(this.request()));
  protected readonly bestLabel = computed(() => bestLabelOf(this.request()));
  protected readonly best = computed(() => this.results.bestOf(scoringOf(this.request())));
  protected readonly tally = computed(() => this.results.tallyOf(scoringOf(this.request())));
}
