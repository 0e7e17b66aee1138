/** The controls for someone who watches the autopilot: its pace, its path, and the way back. */
import { ChangeDetectionStrategy, Component, effect, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Pace } from '@engine/runtime/protocol';
import { GameSession } from '../game-session';
import { PlannedPathService } from './planned-path.service';

const PACES: readonly { readonly pace: Pace; readonly label: string }[] = [
  { pace: 1, label: '1×' },
  { pace: 3, label: '3×' },
  { pace: 10, label: '10×' },
  { pace: 'flatOut', label: $localize`:fastest speed|:Flat out` },
];

@Component({
  selector: 'app-autopilot-panel',
  imports: [MatButton, RouterLink],
  template: `
    <div class="segments" role="group" aria-label="Autopilot speed" i18n-aria-label>
      @for (option of paces; track option.pace) {
        @let isChosen = option.pace === pace();
        <button
          [matButton]="isChosen ? 'tonal' : 'text'"
          [attr.aria-pressed]="isChosen"
          (click)="pace.set(option.pace)"
        >
          <bdi>{{ option.label }}</bdi>
        </button>
      }
    </div>
    <div class="actions">
      <button
        [matButton]="path.isShown() ? 'tonal' : 'outlined'"
        [attr.aria-pressed]="path.isShown()"
        (click)="path.toggle()"
        i18n
      >
        Show path
      </button>
      <a
        matButton="outlined"
        [routerLink]="[]"
        [queryParams]="{ autopilot: null }"
        queryParamsHandling="merge"
        i18n
        >Play yourself</a
      >
    </div>
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      gap: 0.5rem;
    }
    .actions > * {
      flex: 1;
      min-width: fit-content;
      padding-inline: 0.25rem;
      font-size: clamp(0.75rem, 3.6cqmin, 0.875rem);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AutopilotPanel {
  protected readonly paces = PACES;
  protected readonly pace = signal<Pace>(1);
  protected readonly path = inject(PlannedPathService);

  constructor() {
    const session = inject(GameSession);
    const { setup } = inject(GameEngineService);
    effect(() => {
      // Every new run starts at the game's own speed, and has to be told again.
      if (setup()) session.setPace(this.pace());
    });
  }
}
