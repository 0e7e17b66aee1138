/** What a held round shows: why it waits, and the ways on. */
import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { PauseBanner } from '@app/session/panels/pause-banner';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { Icon } from '@app/shared/icons/icon';
import mdiControllerOff from '@mdi/svg/svg/controller-off.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import { lostPadSentence } from '../common/party-words';
import type { Round } from '../common/rounds';
import { injectShownParty } from '../common/shown-party';
import { injectCalm } from '../devices/calm';
import { keepPads } from '../devices/keep-pads';

@Component({
  selector: 'app-round-pause',
  imports: [Icon, MatButton, OfferFocus, PauseBanner],
  template: `
    <app-pause-banner />
    <p class="note">{{ round().request.screen.title }}</p>
    @for (lost of lostPads(); track lost.at) {
      <p class="callout" role="alert">
        <app-icon [svg]="icons.mdiControllerOff" />{{ lost.sentence }}
      </p>
      @if (canBeTouched) {
        <button matButton="tonal" (click)="touchChosen.emit(lost.at)" i18n>
          Let <bdi>{{ lost.name }}</bdi> play by touch
        </button>
      }
    }
    <div class="thumb-buttons">
      <button matButton="filled" [appOfferFocus]="true" (click)="resumed.emit()">
        <app-icon [svg]="icons.mdiPlay" /><ng-container i18n>Resume</ng-container>
      </button>
    </div>
    <button matButton [disabled]="!isCalm()" (click)="givenUp.emit()" i18n>End the match</button>
  `,
  styles: `
    @use '../common/party';

    :host {
      @include party.panel;

      position: absolute;
      top: 50%;
      left: 50%;
      display: grid;
      gap: 0.375rem;
      width: clamp(13rem, 30cqw, 20rem);
      max-height: 96%;
      overflow: hidden auto;
      text-align: center;
      overflow-wrap: anywhere;
      translate: -50% -50%;
    }
    :host > button {
      height: auto;
      min-height: 2.5rem;
    }
    app-icon {
      margin-inline-end: 0.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundPause {
  readonly round = input.required<Round>();
  /** The seats whose gamepads are gone. */
  readonly withoutPad = input.required<readonly number[]>();
  readonly resumed = output();
  readonly touchChosen = output<number>();
  readonly givenUp = output();

  private readonly shown = injectShownParty();

  protected readonly isCalm = injectCalm(0);
  protected readonly canBeTouched = navigator.maxTouchPoints > 0;
  protected readonly icons = { mdiControllerOff, mdiPlay };
  protected readonly lostPads = computed(() =>
    this.withoutPad().flatMap((at) => {
      const seat = this.shown().seats[at];
      return seat ? { at, name: seat.name, sentence: lostPadSentence(seat) } : [];
    }),
  );

  constructor() {
    keepPads(() => !this.isCalm());
  }
}
