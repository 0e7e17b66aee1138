/** Covers the board in a pause, and says why when the player did not ask for it. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import type { PauseReason } from '@engine/runtime/protocol';
import { map } from 'rxjs';

const EXPLANATIONS: Readonly<Record<PauseReason, string>> = {
  asked: '',
  stalled: 'The page froze for a moment, so the game waited for you.',
  restored: 'This is where you left off.',
  slept: 'The device was asleep, so the game waited for you.',
};

@Component({
  selector: 'app-pause-overlay',
  template: `
    <div>
      <h2>Paused</h2>
      @if (explanation()) {
        <p>{{ explanation() }}</p>
      }
    </div>
  `,
  styles: `
    :host {
      // At the top, so that the player can still see where things stand.
      align-content: start;
      padding-top: 3%;
      background: var(--board-veil, rgb(0 0 0 / 40%));
    }
    p {
      margin: 0.25rem 0 0;
    }
  `,
  host: { class: 'board-banner' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseOverlay {
  protected readonly explanation = toSignal(
    inject(GameEngineService).frames$.pipe(
      map(({ events }) =>
        events.map((event) => ('reason' in event ? EXPLANATIONS[event.reason] : '')),
      ),
      map((explanations) => explanations.join('')),
    ),
  );
}
