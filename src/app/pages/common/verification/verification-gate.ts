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
import { VerificationService } from './verification.service';

@Component({
  selector: 'app-verification-gate',
  imports: [MatButton, MatProgressBar, NgTemplateOutlet, RouterLink],
  template: `
    @let state = screening.state();
    @let failure = screening.engine.failure();
    @if (state.checked && !failure) {
      <!-- Tracking by identity gives each replay new components. -->
      @for (checked of [state.checked]; track checked) {
        <ng-container [ngTemplateOutlet]="content()" />
      }
    } @else if (state.share !== undefined && !failure) {
      <div class="page checking">
        <h1 id="checking">Checking the replay</h1>
        <mat-progress-bar aria-labelledby="checking" [value]="state.share * 100" />
        <p class="note">The engine plays the run again, to find its score.</p>
        <div class="actions">
          <button matButton="outlined" (click)="screening.cancel()">Cancel</button>
        </div>
      </div>
    } @else {
      <div class="page">
        @if (state.isCancelled) {
          <h1>Check cancelled</h1>
          <p class="note" role="status">The replay was not opened. Nothing was changed.</p>
        } @else {
          <h1>This replay cannot be shown</h1>
          <p class="problem" role="alert">
            {{ failure ? 'The game’s engine stopped. ' + failure : 'This replay ' + state.problem }}
            Nothing was changed.
          </p>
        }
        <div class="actions">
          @if (!state.problem) {
            <button matButton="filled" (click)="screening.retry()">Try again</button>
          }
          <a matButton="tonal" routerLink="/replays">Your replays</a>
          <a matButton="outlined" routerLink="/menu">Choose a game</a>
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
  protected readonly screening = inject(VerificationService);
  protected readonly content = contentChild.required<TemplateRef<unknown>>(TemplateRef);
}
