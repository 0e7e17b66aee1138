/** Says that the game is paused, and why if the player did not ask. It keeps off the board. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import type { PauseReason } from '@engine/runtime/protocol';
import { map } from 'rxjs';

const EXPLANATIONS: Readonly<Record<PauseReason, string>> = {
  asked: '',
  stalled: $localize`The page froze for a moment.`,
  restored: $localize`This is where you left off.`,
  slept: $localize`The device was asleep.`,
};

@Component({
  selector: 'app-pause-banner',
  template: `
    <h2 i18n>Paused</h2>
    @if (explanation()) {
      <p>{{ explanation() }}</p>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.5rem;
      align-items: baseline;
      justify-content: center;
      align-self: center;
      padding-inline: 0.75rem;
      border-radius: var(--mat-sys-corner-large);
      background: var(--mat-sys-surface-container-low);
      text-align: center;
    }
    h2 {
      font-size: clamp(1.125rem, 5cqmin, 2.5rem);
    }
    p {
      margin: 0;
      font-size: clamp(0.75rem, 2.2cqmin, 1rem);
      line-height: 1.2;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseBanner {
  protected readonly explanation = toSignal(
    inject(GameEngineService).frames$.pipe(
      map(({ events }) =>
        events.map((event) => ('reason' in event ? EXPLANATIONS[event.reason] : '')),
      ),
      map((explanations) => explanations.join('')),
    ),
  );
}
