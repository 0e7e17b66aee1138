/** A seat that waits for a player. It shows what to press. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { PartyService } from '@app/data/party/party.service';
import { keySetsOnOffer } from '@app/data/party/seats';
import { Icon } from '@app/shared/icons/icon';
import { AppearanceService } from '@app/stage/appearance.service';
import mdiPlus from '@mdi/svg/svg/plus.svg';
import { KeyCluster } from '../common/key-cluster';
import { DEVICE_ICONS } from '../common/seat-look';
import { SeatingService } from './seating.service';

@Component({
  selector: 'app-empty-seat',
  imports: [Icon, KeyCluster],
  template: `
    <button class="join" (pointerdown)="noteFinger($event)" (click)="join()">
      <span class="ways">
        @if (isTouchScreen()) {
          <app-icon class="main" [svg]="icons.touch" />
        } @else {
          <app-key-cluster class="main" [set]="keySet()" />
          @if (canBeTouched) {
            <app-icon [svg]="icons.touch" />
          }
        }
        <app-icon [svg]="icons.pad" />
      </span>
      @if (isTouchScreen()) {
        <span class="page-direction" i18n>Tap to join</span>
      } @else {
        <span class="page-direction" i18n>Press to join</span>
      }
    </button>
    <button class="bot" aria-label="Add a bot" i18n-aria-label (click)="seating.sit(at(), null)">
      <app-icon [svg]="icons.plus" /><app-icon [svg]="icons.bot" />
    </button>
  `,
  styleUrl: './empty-seat.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmptySeat {
  readonly at = input.required<number>();

  private readonly seats = inject(PartyService).seats;
  private isTouched = false;

  protected readonly seating = inject(SeatingService);
  protected readonly isTouchScreen = inject(AppearanceService).isTouchScreen;
  protected readonly canBeTouched = navigator.maxTouchPoints > 0;
  protected readonly icons = { ...DEVICE_ICONS, plus: mdiPlus };
  protected readonly keySet = computed(() => keySetsOnOffer(this.seats())[this.at()] ?? this.at());

  protected noteFinger({ pointerType }: PointerEvent): void {
    this.isTouched = pointerType !== 'mouse';
  }

  /** A mouse is no way to steer, so its click joins with the keys that are shown. */
  protected join(): void {
    const at = this.at();
    this.seating.sit(
      at,
      this.isTouched ? { kind: 'touch', index: at } : { kind: 'keys', index: this.keySet() },
    );
  }
}
