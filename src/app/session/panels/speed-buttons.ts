/** A game's speeds as pictures. They are not a radio group, because the arrow keys belong to the game. */
import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { SpeedPicker } from '@app/game/mode';

@Component({
  selector: 'app-speed-buttons',
  imports: [MatButton],
  template: `
    @for (option of picker().options; track option.value) {
      @let isChosen = option.value === picker().value;
      <button
        [matButton]="isChosen ? 'tonal' : 'text'"
        [attr.aria-pressed]="isChosen"
        (click)="chosen.emit(option.value)"
      >
        <span class="speed"><img [src]="option.picture" alt="" />{{ option.label }}</span>
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      width: 100%;
    }
    :host button {
      flex: 1;
      min-width: 0;
      height: auto;
      padding: 0.125rem 0;
      border-radius: var(--mat-sys-corner-large);
    }
    .speed {
      display: grid;
      justify-items: center;
      font-size: 0.8125rem;
      line-height: 1rem;
      overflow-wrap: anywhere;
    }
    img {
      width: clamp(1.75rem, 5.5cqmin, 2.5rem);
      height: clamp(1.75rem, 5.5cqmin, 2.5rem);
    }
  `,
  host: { role: 'group', '[attr.aria-label]': 'label' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedButtons {
  readonly picker = input.required<SpeedPicker>();
  readonly chosen = output<string>();

  protected readonly label = $localize`Speed`;
}
