/** Covers the board between two levels, and offers the next one. */
import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  output,
  type OnDestroy,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { FocusService } from '@app/shared/focus/focus.service';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { StageContext } from '../stage-context';

@Component({
  selector: 'app-level-banner',
  imports: [MatButton, OfferFocus],
  template: `
    <div>
      <h2>{{ heading() }}</h2>
      <button matButton="filled" [appOfferFocus]="isPlayedByPerson()" (click)="next.emit()" i18n>
        Next level
      </button>
    </div>
  `,
  styles: 'button { margin-top: 0.5rem; height: 3rem; }',
  host: { class: 'board-banner page-direction' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelBanner implements OnDestroy {
  readonly heading = input.required<string>();
  readonly next = output();

  protected readonly isPlayedByPerson = inject(StageContext).isPlayedByPerson;
  private readonly focus = inject(FocusService);

  ngOnDestroy(): void {
    if (this.isPlayedByPerson()) this.focus.goHome();
  }
}
