/** Says that the player's language could not be loaded. It shows only in English. */
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { LANGUAGE } from '@app/shared/language/locale';
import { WANTED_LANGUAGE } from '@app/shared/language/wanted-language';
import { LoadFailure } from '@app/shared/loading/load-failure';

@Component({
  selector: 'app-language-notice',
  imports: [LoadFailure, MatButton],
  template: `
    @if (isShown()) {
      <app-load-failure>
        <ng-container i18n
          >Your language could not be loaded, so the game is in English.</ng-container
        >
        <button matButton="filled" (click)="isShown.set(false)" i18n>Dismiss</button>
      </app-load-failure>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageNotice {
  protected readonly isShown = signal(inject(WANTED_LANGUAGE) !== LANGUAGE);
}
