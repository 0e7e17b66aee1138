/** The page at `#/watch`. Its session is the replay's own, and has no subscriber that saves. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { VerificationGate } from '../common/verification/verification-gate';
import { VerificationService } from '../common/verification/verification.service';
import { Viewer } from './viewer';

@Component({
  selector: 'app-watch-page',
  imports: [VerificationGate, Viewer],
  template: `
    <app-verification-gate>
      <ng-template><app-viewer /></ng-template>
    </app-verification-gate>
  `,
  styles: ':host { display: block; height: 100%; }',
  providers: [
    VerificationService,
    { provide: GameEngineService, useFactory: () => inject(VerificationService).engine },
    { provide: GameSession, useFactory: () => inject(VerificationService).session },
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchPage {}
