/** The choices before and after a game: its speed, and the pages that it links to. */
import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { SpeedPicker } from '../mode';
import type { Screen } from '../screen';

// Plain buttons, not a radio group: the arrow keys belong to the game.
@Component({
  selector: 'app-game-options',
  imports: [MatButton, RouterLink],
  template: `
    @if (speeds(); as picker) {
      <div class="speeds" role="group" aria-label="Speed">
        @for (option of picker.options; track option.value) {
          @let isChosen = option.value === picker.value;
          <button
            [matButton]="isChosen ? 'tonal' : 'text'"
            [attr.aria-pressed]="isChosen"
            (click)="speedChosen.emit(option.value)"
          >
            {{ option.label }}
          </button>
        }
      </div>
    }
    @for (link of screen().links; track link.label) {
      <a matButton="outlined" [routerLink]="link.path" [queryParams]="link.query">{{
        link.label
      }}</a>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    a {
      flex: none;
    }
    .speeds {
      display: flex;
      flex: none;
      border: 1px solid var(--mat-sys-outline-variant);
      border-radius: var(--mat-sys-corner-full);
    }
    .speeds button {
      flex: 1 1 auto;
      min-width: 0;
      padding: 0;
      font-size: clamp(0.75rem, 3.6cqmin, 0.875rem);
    }
    [aria-pressed='true'] {
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameOptions {
  readonly screen = input.required<Screen>();
  readonly speeds = input.required<SpeedPicker | null>();
  readonly speedChosen = output<string>();
}
