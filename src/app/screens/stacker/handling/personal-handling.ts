/** Puts the player's handling into the settings of each new run. */
import { effect, inject, untracked } from '@angular/core';
import { HandlingService } from '@app/data/handling/handling.service';
import type { PersonalSettings } from '@app/game/screen';
import { GameSession } from '@app/session/game-session';
import { DEFAULT_HANDLING, isSameHandling } from '@games/stacker/handling';
import type { StackerSettings } from '@games/stacker/types';

export const PERSONAL_HANDLING: PersonalSettings<StackerSettings> = {
  addTo(settings, injector) {
    const handling = injector.get(HandlingService).value();
    return isSameHandling(handling, DEFAULT_HANDLING) ? settings : { ...settings, handling };
  },
  takeFrom: ({ goal }) => (goal ? { goal } : {}),
};

/** Gives a game that has not begun each change of handling, made here or in another tab. */
export function followHandling(): void {
  const session = inject(GameSession);
  const chosen = inject(HandlingService).value;
  let last = chosen();
  effect(() => {
    if (!isSameHandling(chosen(), last)) untracked(() => session.renew());
    last = chosen();
  });
}
