/** Buttons for thumbs, one pad per player. They act on touching, not on letting go. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Control } from '@app/game/control';
import { Icon } from '@app/shared/icons/icon';
import { ControlsService } from './controls.service';

@Component({
  selector: 'app-on-screen-pad',
  imports: [Icon, MatButton],
  template: `
    @for (pad of pads(); track $index) {
      <div class="pad" [style.--owner]="'var(--player-' + $index + ')'">
        @for (control of pad; track control) {
          @if (control.button; as button) {
            <button
              matButton="tonal"
              tabindex="-1"
              [attr.aria-label]="button.label"
              [style.grid-area]="button.row + '/' + button.column"
              (pointerdown)="touch($event, control)"
              (lostpointercapture)="service.release(control)"
              (click)="activate($event, control)"
              (contextmenu)="$event.preventDefault()"
            >
              <app-icon [svg]="button.icon" />
            </button>
          }
        }
      </div>
    }
  `,
  styleUrl: './on-screen-pad.scss',
  host: {
    '[hidden]': 'pads().length === 0',
    '[class.pair]': 'pads().length > 1',
    '[class.crowd]': 'pads().length > 2',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OnScreenPad {
  protected readonly service = inject(ControlsService);

  protected readonly pads = computed(() => {
    const buttons = this.service.own().list.filter(({ button }) => button);
    const players = new Set(buttons.map(({ player }) => player));
    return [...players].map((owner) => buttons.filter(({ player }) => player === owner));
  });

  protected touch(event: PointerEvent, control: Control): void {
    // This keeps the focus on the board, and makes `SwipeInput` ignore this finger.
    event.preventDefault();
    if (event.currentTarget instanceof Element)
      event.currentTarget.setPointerCapture(event.pointerId);
    this.service.press(control);
  }

  /** A screen reader's click comes with no pointer before it. */
  protected activate({ detail }: MouseEvent, control: Control): void {
    if (detail > 0) return;
    this.service.press(control);
    this.service.release(control);
  }
}
