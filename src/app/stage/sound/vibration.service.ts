/** Buzzes a phone for the cues that are worth feeling. */
import { inject, Injectable } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Cue } from '@app/game/cue';
import { AppearanceService } from '../appearance.service';

/** Milliseconds of buzz and of rest, in turn. A phone's motor has no strength to set. */
const PATTERNS: Partial<Record<Cue, number[]>> = {
  eat: [15],
  bonus: [15, 50, 15],
  hurt: [50],
  crash: [90, 40, 140],
};

@Injectable({ providedIn: 'root' })
export class VibrationService {
  private readonly settings = inject(SettingsService).value;
  private readonly appearance = inject(AppearanceService);

  /** Desktop Chrome has the function too, with nothing to shake. */
  isPossible(): boolean {
    return 'vibrate' in navigator && this.appearance.isTouchScreen();
  }

  buzz(cue: Cue): void {
    const pattern = PATTERNS[cue];
    const isWanted = this.settings().vibration && !this.appearance.prefersStillness();
    // Chrome logs an error for a buzz before the first gesture.
    const isAllowed = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
    if (pattern && isWanted && isAllowed && this.isPossible()) navigator.vibrate(pattern);
  }
}
