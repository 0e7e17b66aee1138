/** The page at `#/watch`. Its engine is the replay's own, which no score is ever taken from. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameEngineService } from '../../play/game-engine.service';
import { ScreeningGate } from '../screening/screening-gate';
import { ScreeningService } from '../screening/screening.service';
import { Viewer } from './viewer';

@Component({
  selector: 'app-watch-page',
  imports: [ScreeningGate, Viewer],
  template: `
    <app-screening-gate>
      <ng-template><app-viewer /></ng-template>
    </app-screening-gate>
  `,
  styles: ':host { display: block; height: 100%; }',
  providers: [
    ScreeningService,
    { provide: GameEngineService, useFactory: () => inject(ScreeningService).engine },
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchPage {}
