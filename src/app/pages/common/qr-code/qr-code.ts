/** A link as a QR code. What it is given to show stands in for a link that is too long for one. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { qrPictureOf } from './qr-picture';

@Component({
  selector: 'app-qr-code',
  template: `
    @if (picture(); as qr) {
      <svg
        role="img"
        aria-label="QR code of the link"
        i18n-aria-label
        shape-rendering="crispEdges"
        [attr.viewBox]="'0 0 ' + qr.side + ' ' + qr.side"
      >
        <path [attr.d]="qr.path" />
      </svg>
    } @else {
      <ng-content />
    }
  `,
  styles: `
    :host {
      display: grid;
      justify-items: center;
    }
    svg {
      width: var(--qr-width, 100%);
      border-radius: 0.5rem;
      background: white;
      forced-color-adjust: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QrCode {
  readonly link = input.required<string>();

  protected readonly picture = computed(() => qrPictureOf(this.link()));
}
