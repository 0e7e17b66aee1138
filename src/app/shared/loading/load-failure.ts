/**
 * Says that a lazy part of the app could not be loaded, and offers to try again. That takes a reload,
 * because browsers and `@defer` both remember a failed import for as long as the page lives.
 */
import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';

@Component({
  selector: 'app-load-failure',
  imports: [MatButton],
  template: `
    <p role="alert">
      <ng-content />
      {{ advice() }}
    </p>
    <button matButton="filled" (click)="retry()" i18n>Try again</button>
    <ng-content select="button" />
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0.5rem 1rem;
      align-items: center;
    }
    p {
      flex: 1 10rem;
      margin: 0;
    }
  `,
  host: { class: 'problem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadFailure {
  /** The address to reload at, if it is not the present one. */
  readonly address = input<string>();

  private readonly page = inject(DOCUMENT).location;
  private readonly history = inject(Location);
  private readonly isOutOfReach = signal(false);

  protected readonly advice = computed(() =>
    this.isOutOfReach()
      ? $localize`The site is still out of reach.`
      : $localize`Trying again reloads the page.`,
  );

  /** A reload with no connection would swap what still works for the browser's error page. */
  protected async retry(): Promise<void> {
    const answer = await fetch(this.page.href, { cache: 'no-store' }).catch(() => undefined);
    this.isOutOfReach.set(!answer?.ok);
    if (this.isOutOfReach()) return;
    const address = this.address();
    if (address) this.history.go(address);
    this.page.reload();
  }
}
