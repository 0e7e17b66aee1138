/** The one notice about storage: that data was recovered, or that scores will not be kept. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { SetAsideService } from '@app/shared/storage/set-aside.service';
import { StorageService } from '@app/shared/storage/storage.service';

@Component({
  selector: 'app-storage-notice',
  imports: [MatButton],
  template: `
    @if (setAside.hasNews() || notKept()) {
      <div class="notice">
        <p role="alert">
          @if (setAside.hasNews()) {
            Some saved data could not be read and was set aside. Any whole scores in it were
            recovered.
          }
          @if (notKept()) {
            Storage is blocked or full, so new scores will not be kept after you leave. Export saves
            them as a file.
          }
        </p>
        <div>
          @if (setAside.hasNews()) {
            <button matButton (click)="setAside.download()">Download it</button>
          }
          <button matButton (click)="dismiss()">Dismiss</button>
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
      align-items: center;
      justify-content: end;
      padding: 0.25rem 0.5rem 0.25rem 1rem;
      background: var(--mat-sys-secondary-container);
      color: var(--mat-sys-on-secondary-container);
      font: var(--mat-sys-body-medium);
    }
    p {
      flex: 1 1 14rem;
      margin: 0.25rem 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StorageNotice {
  private readonly storage = inject(StorageService);
  private readonly failureKnown = signal(false);

  protected readonly setAside = inject(SetAsideService);
  protected readonly notKept = computed(() => this.storage.failing() && !this.failureKnown());

  protected dismiss(): void {
    if (this.notKept()) this.failureKnown.set(true);
    this.setAside.acknowledge();
  }
}
