/** Buzzes for what happens to a person, and not to a bot or the autopilot. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { VibrationService } from '@app/stage/sound/vibration.service';
import { injectCues } from '../cues';
import { GameSession } from '../game-session';
import { isPerson } from '../session-request';

@Directive()
export class CueVibration {
  constructor() {
    const vibration = inject(VibrationService);
    const { request } = inject(GameSession);
    injectCues()
      .pipe(takeUntilDestroyed())
      .subscribe(({ cue, player = 0 }) => {
        const playing = request();
        if (playing && isPerson(playing, player)) vibration.buzz(cue);
      });
  }
}
