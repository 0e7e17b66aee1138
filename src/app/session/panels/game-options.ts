/** The choices before and after a game: its speed, and the pages that it links to. */
import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { SpeedPicker } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import { AutopilotLink } from './autopilot-link';

// Plain buttons, not a radio group: the arrow keys belong to the game.
@Component({
  selector: 'app-game-options',
  imports: [AutopilotLink, MatButton, RouterLink],
  template: `
    @if (speeds(); as picker) {
      <div class="segments" role="group" aria-label="Speed">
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
    @if (screen().autopilot; as offer) {
      <app-autopilot-link [offer]="offer" />
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    a {
      flex: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameOptions {
  readonly screen = input.required<Screen>();
  readonly speeds = input.required<SpeedPicker | null>();
  readonly speedChosen = output<string>();
}
