/** The one notice about storage: that data was recovered, or that something will not be kept. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { Icon } from '@app/shared/icons/icon';
import { SetAsideService } from '@app/shared/storage/set-aside.service';
import {
  StorageWarningsService,
  type StorageWarning,
} from '@app/shared/storage/storage-warnings.service';
import mdiAlert from '@mdi/svg/svg/alert.svg';

const SENTENCES: Readonly<Record<StorageWarning, string>> = {
  notKept: $localize`Storage is blocked or full, so new scores and changes will not be kept unless that ends before you leave.`,
  runNotKept: $localize`A replay or paused game could not be stored, and will be lost when you leave.`,
  siteFull: $localize`This site is out of storage space, so it may not keep replays or work offline.`,
};

@Component({
  selector: 'app-storage-notice',
  imports: [Icon, MatButton, RouterLink],
  template: `
    @let shown = warnings.shown();
    @if (setAside.hasNews() || shown.length > 0) {
      <div class="notice">
        <app-icon [svg]="alertIcon" />
        <p role="alert">
          @if (setAside.hasNews()) {
            {{ setAsideSentence }}
          }
          @for (warning of shown; track warning) {
            {{ sentences[warning] }}
          }
          @if (shown.length > 0) {
            <ng-container i18n
              >Free some space, or <a routerLink="/scores">download a backup</a>.</ng-container
            >
          }
        </p>
        <div>
          @if (setAside.hasNews()) {
            <button matButton (click)="setAside.download()" i18n>Download it</button>
          }
          <button matButton (click)="dismiss()" i18n>Dismiss</button>
        </div>
      </div>
    }
  `,
  styles: `
    :host {
      display: block;
    }
    .notice {
      --mat-button-text-label-text-color: currentColor;
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.5rem;
      align-items: center;
      justify-content: end;
      padding: 0.25rem;
      padding-inline-start: 0.75rem;
      background: var(--mat-sys-error-container);
      color: var(--mat-sys-on-error-container);
      font: var(--mat-sys-body-medium);
    }
    p {
      flex: 1 1 12rem;
      margin: 0.25rem 0;
    }
    a {
      color: inherit;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StorageNotice {
  protected readonly warnings = inject(StorageWarningsService);
  protected readonly setAside = inject(SetAsideService);
  protected readonly sentences = SENTENCES;
  protected readonly setAsideSentence = $localize`Some saved data could not be read and was set aside. Any whole scores in it were recovered.`;
  protected readonly alertIcon = mdiAlert;

  protected dismiss(): void {
    this.warnings.dismiss();
    this.setAside.acknowledge();
  }
}
