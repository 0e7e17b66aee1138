/** Shows its template once the replay has passed its checks, and until then how they are going. */
import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  contentChild,
  inject,
  TemplateRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import { RouterLink } from '@angular/router';
import { describeReplayProblem } from '@app/game/replay-problems';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { VerificationService } from './verification.service';

@Component({
  selector: 'app-verification-gate',
  imports: [LoadFailure, MatButton, MatProgressBar, NgTemplateOutlet, RouterLink],
  template: `
    @let state = verification.state();
    @let failure = verification.engine.failure();
    @if (state.status === 'verified' && !failure) {
      <!-- Tracking by identity gives each replay new components. -->
      @for (verified of [state.verified]; track verified) {
        <ng-container [ngTemplateOutlet]="content()" />
      }
    } @else if (state.status === 'checking' && !failure) {
      <div class="page checking">
        <h1 id="checking" i18n>Checking the replay</h1>
        <mat-progress-bar aria-labelledby="checking" [value]="state.share * 100" />
        <p class="note" i18n>The engine plays the run again, to find its score.</p>
        <div class="actions">
          <button matButton="outlined" (click)="verification.cancel()" i18n>Cancel</button>
        </div>
      </div>
    } @else {
      <div class="page">
        @if (state.status === 'cancelled') {
          <h1 i18n>Check cancelled</h1>
          <p class="note" role="status" i18n>The replay was not opened. Nothing was changed.</p>
        } @else if (state.status === 'refused' && state.problem.code === 'modeNotLoaded') {
          <h1 i18n>This replay cannot be shown</h1>
          <app-load-failure>{{ describe(state.problem) }}</app-load-failure>
        } @else {
          <h1 i18n>This replay cannot be shown</h1>
          <p class="problem" role="alert">
            @if (state.status === 'refused') {
              {{ describe(state.problem) }}
            } @else {
              <ng-container i18n>The game’s engine stopped.</ng-container> {{ failure }}
            }
            <ng-container i18n>Nothing was changed.</ng-container>
          </p>
        }
        <div class="actions">
          @if (state.status !== 'refused') {
            <button matButton="filled" (click)="verification.retry()" i18n>Try again</button>
          }
          <a matButton="tonal" routerLink="/replays" i18n>Your replays</a>
          <a matButton="outlined" routerLink="/menu" i18n>Choose a game</a>
        </div>
      </div>
    }
  `,
  styles: `
    :host {
      display: block;
      height: 100%;
    }
    // Most checks are over before this would show, so it does not flash.
    .checking {
      animation: appear 0s 150ms backwards;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerificationGate {
  protected readonly verification = inject(VerificationService);
  protected readonly describe = describeReplayProblem;
  protected readonly content = contentChild.required<TemplateRef<unknown>>(TemplateRef);
}
