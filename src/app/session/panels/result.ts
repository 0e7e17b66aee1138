/** The end of a game: the outcome, its cause and the scores. The page adds what else it offers. */
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { BackupReminderService } from '@app/data/backup/backup-reminder.service';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Scoring } from '@app/game/scoring';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { raceTime } from '@app/shared/formatting/clock-time';
import { LocalNumberPipe } from '@app/shared/formatting/number.pipe';
import { Icon } from '@app/shared/icons/icon';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import { GameSession } from '../game-session';
import { injectFinishMs } from '../is-record';
import { scoringOf, type PlayRequest } from '../session-request';
import { bestLabelOf, causeOf, headlineOf, resultWordsOf } from '../session-words';
import { RESULT_LEAD } from './result-lead';

/** A top ten says this itself, beside the name. */
const NOT_SAVED: Partial<Record<Scoring['kind'], string>> = {
  personalBest: $localize`This best is not saved, because storage is blocked or full. Free some space, or download a backup.`,
  tally: $localize`This game is not saved in the tally, because storage is blocked or full. Free some space, or download a backup.`,
};

@Component({
  selector: 'app-result',
  imports: [Icon, LocalNumberPipe, MatButton, NgComponentOutlet, OfferFocus, RouterLink],
  templateUrl: './result.html',
  styleUrl: './result.scss',
  // The result appears under thumbs that may still be tapping.
  host: { '[style.pointer-events]': 'session.isSettled() ? null : "none"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Result {
  readonly request = input.required<PlayRequest>();
  readonly isRecord = input.required<boolean>();

  protected readonly session = inject(GameSession);
  private readonly engine = inject(GameEngineService);
  private readonly results = inject(ResultsService);
  private readonly reminder = inject(BackupReminderService);
  private readonly scoring = computed(() => scoringOf(this.request()));
  private readonly pageLead = inject(RESULT_LEAD, { optional: true });

  protected readonly lead = computed(() => this.pageLead ?? this.request().screen.resultLead);
  protected readonly status = this.engine.status;
  protected readonly icons = { mdiRestart, mdiTrophy };
  protected readonly headlineOf = headlineOf;
  protected readonly causeOf = causeOf;
  protected readonly words = computed(() => resultWordsOf(this.request()));
  protected readonly again = computed(() => this.words().again ?? $localize`Play again`);
  protected readonly bestLabel = computed(() => bestLabelOf(this.request()));
  protected readonly best = computed(() => this.results.bestOf(this.scoring()));
  protected readonly raceTime = raceTime;
  protected readonly finishMs = injectFinishMs();
  protected readonly fastest = computed(() => this.results.fastestOf(this.scoring()));
  protected readonly tally = computed(() => this.results.tallyOf(this.scoring()));
  protected readonly unsaved = computed(() => {
    const [scoring, setup] = [this.scoring(), this.engine.setup()];
    return setup && !this.results.isSaved(scoring, setup.id) ? NOT_SAVED[scoring.kind] : undefined;
  });
  protected readonly needsBackup = computed(
    () => this.scoring().kind !== 'none' && this.reminder.isDue(),
  );
}
