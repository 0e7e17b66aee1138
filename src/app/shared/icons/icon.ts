/**
 * A decorative icon from `@mdi/svg`. Each icon is a file of its own, so it is bundled only with the
 * code that shows it. `mat-icon` would bring in the HTTP client.
 */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

const PATH_DATA = / d="([^"]+)"/;

@Component({
  selector: 'app-icon',
  template: '<svg viewBox="0 0 24 24"><path [attr.d]="path()" /></svg>',
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      width: 1.5rem;
      height: 1.5rem;
      vertical-align: middle;
    }
    svg {
      width: 100%;
      fill: currentColor;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Icon {
  /** The text of an icon's file, which holds one path. An empty text leaves a gap. */
  readonly svg = input.required<string>();

  protected readonly path = computed(() => PATH_DATA.exec(this.svg())?.[1]);
}
