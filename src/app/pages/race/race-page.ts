/** The page at `#/race`: checks a replay, and starts a race against it. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { GameSession } from '@app/session/game-session';
import { VerificationGate } from '../common/verification/verification-gate';
import { VerificationService } from '../common/verification/verification.service';
import { Race } from './race';

@Component({
  selector: 'app-race-page',
  imports: [MatButton, Race, RouterLink, VerificationGate],
  template: `
    <app-verification-gate>
      <ng-template>
        @let state = verification();
        @if (state.status === 'verified' && state.verified.canBeMatched) {
          <app-race />
        } @else {
          <div class="page">
            <h1 i18n>This run cannot be raced</h1>
            <p class="problem" role="alert" i18n>
              A race needs a run of one player, with the settings and the start that its mode has
              today.
            </p>
            <div class="actions">
              <a matButton="filled" routerLink="/watch" queryParamsHandling="preserve" i18n
                >Watch it</a
              >
            </div>
          </div>
        }
      </ng-template>
    </app-verification-gate>
  `,
  styles: ':host { display: block; height: 100%; }',
  providers: [GameSession, VerificationService],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacePage {
  protected readonly verification = inject(VerificationService).state;
}
