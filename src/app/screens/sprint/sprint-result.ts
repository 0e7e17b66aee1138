/** Opens the result of a sprint: its time, how that compares with the best, and the splits. */
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { causeOf, headlineOf } from '@app/session/session-words';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { exactTime } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import { injectSplits } from './inject-splits';
import { SplitsTable } from './splits-table';

@Component({
  selector: 'app-sprint-result',
  imports: [Icon, MatButton, NgComponentOutlet, OfferFocus, SplitsTable],
  template: `
    @let request = session.request();
    @let outcome = engine.status().outcome;
    @if (request && outcome) {
      <header>
        @if (finish()?.ms; as ms) {
          <h2 class="time" i18n>
            <span class="cdk-visually-hidden">Finished in </span>{{ exactTime(ms) }}
          </h2>
        } @else {
          <h2>{{ headlineOf(request, outcome) }}</h2>
          <p class="note">{{ causeOf(request, outcome) }}</p>
        }
        @if (isRecord()) {
          <p class="new-best">
            <app-icon [svg]="icons.mdiTrophy" /><ng-container i18n>New best!</ng-container>
          </p>
        } @else if (finish()?.bestMs; as ms) {
          <p class="note" i18n>Best time {{ exactTime(ms) }}</p>
        }
      </header>
      <div class="thumb-buttons">
        <button
          matButton="filled"
          [appOfferFocus]="session.isSettled()"
          (click)="session.restart()"
        >
          <app-icon [svg]="icons.mdiRestart" /><ng-container i18n>Play again</ng-container>
        </button>
      </div>
      @if (!isSaved()) {
        <p class="problem" role="alert" i18n>
          These times are not saved, because storage is blocked or full. Free some space, or
          download a backup.
        </p>
      }
      <app-splits-table class="result" [screen]="request.screen" />
      <ng-container
        [ngComponentOutlet]="request.screen.debriefing ?? null"
        [ngComponentOutletInputs]="{ screen: request.screen }"
      />
    }
  `,
  styles: `
    @use '../../session/panels/new-best';

    // A page can then put a button of its own before the splits.
    :host {
      display: contents;
    }
    header,
    .thumb-buttons {
      order: -1;
    }
    header {
      display: grid;
      flex: none;
      justify-items: center;
      text-align: center;
    }
    h2 {
      font-size: 1.375rem;
    }
    .time {
      color: var(--mat-sys-primary);
      font: 700 clamp(2.25rem, 7cqh, 3.25rem) / 1.1 var(--font-display);
    }
    :host .thumb-buttons button {
      font-size: 1.375rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SprintResult {
  private readonly records = inject(SprintRecordsService);
  private readonly splits = injectSplits();

  protected readonly session = inject(GameSession);
  protected readonly engine = inject(GameEngineService);
  protected readonly icons = { mdiRestart, mdiTrophy };
  protected readonly exactTime = exactTime;
  protected readonly headlineOf = headlineOf;
  protected readonly causeOf = causeOf;
  protected readonly finish = computed(() => this.splits().at(-1));
  protected readonly isRecord = computed(() => {
    const { ms = Infinity, bestMs = Infinity } = this.finish() ?? {};
    return ms < bestMs;
  });
  protected readonly isSaved = computed(() =>
    this.records.isSaved(this.session.request()?.screen.course?.key ?? ''),
  );
}
